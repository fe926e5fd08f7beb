// What is wanted now and then: sharing, printing, and ending early.

import { post } from "../api.js";
import { byId, el, refill } from "../dom.js";
import { confirmed } from "../widgets.js";
import { button, link, printLink, showLink } from "./controls.js";
import { hasRealCards, roundInPlay } from "./facts.js";
import { API, HOME, refresh } from "./feed.js";
import { ownLinkButton } from "./own-link.js";

export function showMore(view, hosting) {
  const [begun, live] = [view.rounds.length > 0, view.status !== "finished"];
  const guests = view.standings.some((row) => row.guest);
  const facts = [hosting, view.status, view.rounds.length, Boolean(roundInPlay(view)), view.ending, view.cut_short, guests];
  const group = (name, ...children) => [el("h3", {}, name), el("p", { class: "row" }, children)];
  byId("more").hidden = false;
  refill(byId("more"), facts, () => [
    group("Share", button("Link to watch", share), hosting && ownLinkButton()),
    (begun || (hosting && guests)) && group("Print or save",
      begun && printLink("prizes", live ? "Standings" : "Prize list"),
      begun && live && printLink("seating", "Seating list"),
      hosting && live && guests && printLink("links", "Personal links"),
      begun && link(`${API}/standings.csv`, "Spreadsheet", "button"),
    ),
    hosting && live && !view.cut_short && group("End early", endings(view)),
  ]);
}

const share = () => showLink("Follow the tournament", "Link to watch", HOME, "Anyone who scans this or has the link sees the tables and the standings.");

function endings(view) {
  const ending = (words, question, body) =>
    button(words, async () => {
      if (!(await confirmed(`${question} This cannot be undone.`, words))) return;
      await post(`${API}/end`, body);
      await refresh();
    });
  if (view.status === "waiting") return ending("Call it off", "Call the tournament off?");
  if (!roundInPlay(view)) return ending("End the tournament", "End the tournament, with the standings as they are?");
  const stop = hasRealCards(view)
    ? "End the tournament now? Only the hands and totals that have been entered count."
    : "Stop after the hands in play?";
  return [
    !view.ending && view.rounds.length < view.round_count && ending("End after this round", "Make this round the last?"),
    ending("End the tournament now", `${stop} The standings will be final, even if some have played more hands than others.`, { cut_short: true }),
  ];
}
