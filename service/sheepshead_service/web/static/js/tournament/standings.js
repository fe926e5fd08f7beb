// The standings, which before the start are the list of entrants.

import { amount, byId, el, fill, nameTag, signed } from "../dom.js";
import { button } from "./controls.js";
import { openEntrant } from "./entrant.js";
import { penaltiesOf, placesIn, roundInPlay } from "./facts.js";
import { onTheWall, spread } from "./wall.js";

export function showStandings(view, viewer) {
  const [box, rows] = [byId("standings"), view.standings];
  if (rows.length === 0) return fill(box, el("p", { class: "panel muted" }, "Nobody has entered yet."));
  const { columns, size } = onTheWall() ? spread(rows) : { columns: [rows], size: 1 };
  box.style.setProperty("--row-size", `${size}rem`);
  return fill(box, columns.map((part) => standingsTable(view, part, viewer)));
}

function standingsTable(view, rows, { mine, hosting }) {
  const figures = figuresOf(view);
  const begun = view.rounds.length > 0;
  const leads = (row) => row.rank === 1 && row.score > 0;
  const options = (row) =>
    button("⋯", () => openEntrant(view, row), { class: "small", "aria-label": `Options for ${row.name}` });
  const line = (row) =>
    el("tr", { class: [leads(row) && "leader", row === mine && "you", row.withdrawn && "withdrawn"] },
      begun && el("td", { class: "number rank" }, String(row.rank)),
      el("th", { scope: "row", class: "who" }, who(row)),
      figures.map(({ cell, kind }) => el("td", { class: ["number", kind] }, cell(row))),
      hosting && el("td", { class: "actions" }, options(row)),
    );
  return el("div", { class: "panel scroll" }, el("table", {},
    el("thead", {}, el("tr", {},
      begun && el("th", { scope: "col", class: "number" }, "#"),
      el("th", { scope: "col" }, "Name"),
      figures.map(({ name, kind }) => el("th", { scope: "col", class: ["number", kind] }, name)),
      hosting && el("td", { class: "actions" }),
    )),
    el("tbody", {}, rows.map(line)),
  ));
}

const who = (row) => [
  nameTag(row.name),
  row.withdrawn && [" ", el("span", { class: "tag" }, "withdrawn")],
  penaltiesOf(row).map(({ units, reason }) =>
    el("small", { class: "penalty" }, `Penalty ${signed(-units)}`, el("span", { class: "reason" }, ": ", el("bdi", {}, reason))),
  ),
];

function figuresOf(view) {
  if (view.rounds.length === 0) return [];
  const places = placesIn(roundInPlay(view));
  const byRound = view.rounds.map(({ number }, n) => ({
    name: `R${number}`,
    kind: "detail muted",
    cell: (row) => (row.round_scores[n] === null ? "–" : signed(row.round_scores[n])),
  }));
  const table = { name: "Table", kind: "muted", cell: (row) => places.get(row.entrant)?.table.number };
  return [
    ...(places.size > 0 ? [table] : []),
    ...(byRound.length > 1 ? byRound : []),
    { name: "Hands", kind: "detail muted", cell: (row) => row.hands_played },
    { name: "Picks won", cell: (row) => row.picks_won },
    { name: "Score", cell: (row) => amount(row.score) },
  ];
}
