// The standings page. With `#wall` in its address it fills a screen, and shows nothing else.

import { amount, byId, el, fill, nameTag, signed } from "../js/dom.js";
import { PAGE, onSite } from "../js/site.js";
import { counted } from "../js/words.js";
import { actionsFor, isMe, openDesk, showDesk } from "./desk.js";
import { follow } from "./follow.js";

const ENDINGS = { host_ended: "Ended by the host", expired: "Expired", all_withdrawn: "Everyone withdrew" };
const WALL = { rows: 14, columnRem: 26, turnMs: 8000 };

const api = `/v1/tournaments/${PAGE.split("/")[2]}`;
const onTheWall = () => location.hash === "#wall";
let latest = null;

byId("csv").href = onSite(`${api}/standings.csv`);
for (const event of ["hashchange", "resize"]) addEventListener(event, () => latest && show(latest));
setInterval(turnTheWall, WALL.turnMs);
openDesk(api, (view) => show(latest?.version > view.version ? latest : view));
follow(api, show);

function show(view) {
  latest = view;
  document.documentElement.classList.toggle("wall", onTheWall());
  document.title = `${view.name} · Sheepshead`;
  fill(byId("title"), nameTag(view.name));
  const words = progress(view);
  if (byId("progress").textContent !== words) byId("progress").textContent = words;
  showDesk(view);
  showStandings(view);
  showRounds(view);
}

function progress({ status, rounds, round_count, hand_count, standings, ...view }) {
  const last = rounds.at(-1);
  if (status === "waiting") {
    return `${counted(round_count, "round")} of ${counted(hand_count, "hand")} · ${standings.length} entered`;
  }
  if (status === "finished") {
    const disputes = rounds.flatMap((round) => round.tables).some((table) => table.open_disputes);
    return `${ENDINGS[view.finish_reason] ?? "Final standings"}${disputes ? " · a ruling is awaited" : ""}`;
  }
  if (!last) return "Drawing for tables";
  if (last.status === "finished") {
    const at = view.next_round_at && new Date(view.next_round_at);
    const soon = at && at - Date.now() < 12 * 60 * 60 * 1000;
    const time = at?.toLocaleString(undefined, { timeStyle: "short", dateStyle: soon ? undefined : "medium" });
    return `After round ${last.number} of ${round_count}${at ? ` · next at ${time}` : ""}`;
  }
  const playing = last.tables.filter((table) => table.status === "playing").length;
  return `Round ${last.number} of ${view.ending ? last.number : round_count} · ${counted(playing, "table")} playing`;
}

function showStandings(view) {
  const rows = view.standings;
  if (!rows.length) return fill(byId("standings"), el("p", { class: "panel muted" }, "Nobody has entered yet."));
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = onTheWall() ? Math.max(1, Math.floor(innerWidth / (WALL.columnRem * rem))) : 1;
  const blocks = Math.min(room, Math.ceil(rows.length / WALL.rows));
  const depth = Math.ceil(rows.length / blocks);
  // A short list is set larger, to fill the screen.
  const size = Math.min(blocks > 2 ? 1.15 : 1.9, (innerHeight - 9 * rem) / (depth * 2 * rem));
  byId("standings").style.setProperty("--row-size", `${Math.max(1, size)}rem`);
  const parts = Array.from({ length: blocks }, (_, n) => rows.slice(n * depth, (n + 1) * depth));
  return fill(byId("standings"), parts.map((part) => standingsTable(view, part)));
}

function standingsTable(view, rows) {
  const columns = columnsOf(view);
  const begun = view.rounds.length > 0;
  const row = (each) =>
    el("tr", { class: [begun && each.rank === 1 && "leader", isMe(each) && "you", each.withdrawn && "withdrawn"] },
      el("td", { class: "number rank" }, begun ? String(each.rank) : ""),
      el("th", { scope: "row", class: "who" }, nameTag(each.name), each.withdrawn && [" ", el("span", { class: "tag" }, "withdrawn")]),
      columns.map(({ cell, kind }) => el("td", { class: ["number", kind] }, cell(each))),
      el("td", { class: "actions" }, actionsFor(view, each)),
    );
  return el("div", { class: "panel scroll" }, el("table", {},
    el("thead", {}, el("tr", {},
      el("th", { scope: "col", class: "number" }, begun ? "#" : ""),
      el("th", { scope: "col" }, "Name"),
      columns.map(({ name, kind }) => el("th", { scope: "col", class: ["number", kind] }, name)),
      el("td", { class: "actions" }),
    )),
    el("tbody", {}, rows.map(row)),
  ));
}

function columnsOf({ rounds }) {
  if (!rounds.length) return [];
  const seated = rounds.at(-1).status === "playing" ? rounds.at(-1).tables : [];
  const tableOf = new Map(seated.flatMap((table) => table.player_ids.map((id) => [id, String(table.number)])));
  const byRound = rounds.map(({ number }, n) => ({
    name: `R${number}`,
    kind: "detail muted",
    cell: (row) => (row.round_scores[n] === null ? "–" : signed(row.round_scores[n])),
  }));
  return [
    ...(seated.length ? [{ name: "Table", kind: "muted", cell: (row) => tableOf.get(row.player_id) }] : []),
    ...(rounds.length > 1 ? byRound : []),
    { name: "Hands", kind: "detail muted", cell: (row) => String(row.hands_played) },
    { name: "Picks won", cell: (row) => String(row.picks_won) },
    { name: "Score", cell: (row) => amount(row.score) },
  ];
}

/** The latest round is open. Others stay as the reader left them. */
function showRounds({ rounds, standings }) {
  const names = new Map(standings.map((row) => [row.player_id, row.name]));
  const before = [...byId("rounds").children].reverse();
  const sections = rounds.map(({ number, tables }, n) => {
    const disputes = tables.reduce((sum, table) => sum + table.open_disputes, 0);
    const open = before.length === rounds.length ? before[n].open : number === rounds.length;
    return el("details", { open },
      el("summary", { "data-key": `round-${number}` }, `Round ${number} `, disputeTag(disputes)),
      el("div", { class: "tables" }, tables.map((table) => tableCard(table, names))),
    );
  });
  fill(byId("rounds"), sections.reverse());
}

function tableCard({ id, number, status, player_ids, ...table }, names) {
  const link = (href, text) => el("a", { href, "data-key": href }, text);
  const progress = status === "finished" ? "finished" : `${table.hands_played} of ${table.hand_count} played`;
  return el("section", { class: "panel" },
    el("h3", {}, `Table ${number}`, el("small", {}, progress)),
    el("ul", {}, player_ids.map((who) => el("li", { class: !who && "muted" }, nameTag(names.get(who) ?? "Filler bot")))),
    el("p", { class: "row small" },
      link(`/tables/${id}`, "Watch"), link(`/tables/${id}/sheet`, "Score sheet"), disputeTag(table.open_disputes),
    ),
  );
}

const disputeTag = (count) => count > 0 && el("span", { class: "tag bad" }, counted(count, "dispute"));

/** Nobody can scroll a wall, so a long list shows itself a screen at a time. */
function turnTheWall() {
  if (!onTheWall()) return;
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  scrollTo({ top: atEnd ? 0 : scrollY + 0.85 * innerHeight, behavior });
}
