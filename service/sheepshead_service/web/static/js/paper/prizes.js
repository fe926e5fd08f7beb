// The prize list, or the standings so far.

import { el, nameTag, signed } from "../dom.js";
import { penaltiesOf, progress } from "../tournament/facts.js";
import { sheet } from "./sheet.js";

const MOST_ROUNDS_SHOWN = 8; // more would leave no room for the names

export function prizeList(view) {
  const rows = view.standings;
  const final = view.status === "finished";
  const title = final ? "Prize list" : "Standings so far";
  const tied = (row) => rows.some((other) => other !== row && other.rank === row.rank);
  const penalty = (row) => penaltiesOf(row).reduce((sum, each) => sum - each.units, 0);
  const byRound = view.rounds.map(({ number }, n) => [
    `Round ${number}`,
    (row) => (row.round_scores[n] === null ? "–" : signed(row.round_scores[n])),
  ]);
  const figures = [
    ...(byRound.length <= MOST_ROUNDS_SHOWN ? byRound : []),
    ...(rows.some(penalty) ? [["Penalty", (row) => (penalty(row) ? signed(penalty(row)) : "")]] : []),
    ["Picks won", (row) => row.picks_won],
    ["Score", (row) => el("b", {}, signed(row.score))],
  ];
  const line = (row) =>
    el("tr", {},
      el("td", { class: "rank" }, row.rank, tied(row) && "="),
      el("th", { scope: "row" },
        nameTag(row.name),
        row.withdrawn && el("small", {}, "Withdrew"),
        penaltiesOf(row).map(({ units, reason }) => el("small", {}, `Penalty of ${units}: `, el("bdi", {}, reason))),
      ),
      figures.map(([, cell]) => el("td", { class: "number" }, cell(row))),
    );
  const day = new Date().toLocaleDateString([], { dateStyle: "long" });
  const note = `${progress(view)}, printed ${day}. Equal scores go by picks won${rows.some(tied) ? ", and = marks a shared place" : ""}.`;
  return {
    title,
    advice: !final && "The tournament is not over, so these places can still change.",
    sheets: sheet(view, { kind: "prizes", heading: title, note },
      el("table", {},
        el("thead", {}, el("tr", {},
          el("th", { scope: "col" }, "Place"),
          el("th", { scope: "col" }, "Name"),
          figures.map(([name]) => el("th", { scope: "col", class: "number" }, name)),
        )),
        el("tbody", {}, rows.map(line)),
      ),
    ),
  };
}
