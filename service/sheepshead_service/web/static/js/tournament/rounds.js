// Each round's tables: who sits there, how far they are, and the organiser's ways to score them.

import { get } from "../api.js";
import { amount, byId, el, fill, nameTag } from "../dom.js";
import { counted } from "../words.js";
import { button, link, showLink } from "./controls.js";
import { hasRealCards, roundInPlay } from "./facts.js";
import { API } from "./feed.js";
import { openTotals } from "./totals.js";

let opened = []; // for each round, as the reader left it

export function showRounds(view, hosting) {
  const scoring = hosting && hasRealCards(view);
  const atHand = scoring && roundInPlay(view); // the organiser's work goes above the standings
  const tables = (round) => el("div", { class: "tables" }, round.tables.map((table) => tableCard(view, round, table, scoring)));
  if (opened.length !== view.rounds.length) opened = view.rounds.map((round) => round === view.rounds.at(-1));
  const section = (round, n) => {
    const disputes = round.tables.reduce((sum, table) => sum + table.open_disputes, 0);
    const ontoggle = ({ target }) => target.isConnected && (opened[n] = target.open);
    return el("details", { open: opened[n], ontoggle },
      el("summary", { "data-key": `round-${round.number}` }, `Round ${round.number} `, disputeTag(disputes)),
      tables(round),
    );
  };
  fill(byId("in-play"), atHand && tables(atHand));
  fill(byId("rounds"), view.rounds.filter((round) => round !== atHand).map(section).reverse());
}

const disputeTag = (count) => count > 0 && el("span", { class: "tag bad" }, counted(count, "dispute"));

function tableCard(view, round, table, scoring) {
  const { id, number, status } = table;
  const done = status === "finished";
  const scored = done || table.hands_played > 0;
  const seat = (name, n) =>
    el("li", { class: !table.entrants[n] && "muted" }, el("div", {}, nameTag(name), scored && amount(table.scores[n])));
  const action = (text, deed) => button(text, deed, { class: "small", "data-key": text + id });
  return el("section", { class: "panel", "aria-label": `Round ${round.number}, table ${number}` },
    el("h3", {}, `Table ${number}`,
      done ? el("span", { class: "tag good" }, "finished") : el("small", {}, `${table.hands_played} of ${table.hand_count} played`),
    ),
    el("ol", { class: !hasRealCards(view) && "plain" }, table.names.map(seat)),
    scoring && el("p", { class: "row" },
      !done && action("Scorekeeper’s link", () => showScorekeepersLink(table)),
      action(done ? "Correct totals" : "Enter totals", () => openTotals(round, table)),
    ),
    el("p", { class: "row links" },
      !hasRealCards(view) && link(`/tables/${id}`, "Watch"),
      link(`/tables/${id}/sheet`, "Score sheet"),
      scoring && link(`/tables/${id}/score`, done ? "Correct a hand" : "Enter or correct hands"),
      disputeTag(table.open_disputes),
    ),
  );
}

/** For each table of the latest round, by its id. */
export async function scorekeepersLinks() {
  const { tables } = await get(`${API}/scorekeepers`);
  return new Map(tables.map(({ table_id: id, link: path }) => [id, `/tables/${id}/score#${path.split("#")[1]}`]));
}

async function showScorekeepersLink({ id, number }) {
  const advice = "One player scans this, and enters each hand on their phone. Whoever has it can change this table’s scores.";
  showLink(`Scorekeeper of table ${number}`, `Scorekeeper’s link for table ${number}`, (await scorekeepersLinks()).get(id), advice);
}
