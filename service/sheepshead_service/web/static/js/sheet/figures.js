// Each player's figures, best first.

import { amount, el, nameTag } from "../dom.js";

const wonOf = (won, all) => (all ? `${won} of ${all}` : "–");

const COLUMNS = {
  Score: (each) => amount(each.score),
  Hands: (each) => String(each.hands_played),
  "Picks won": (each) => wonOf(each.picks_won, each.picks),
  Partner: (each) => String(each.times_partner),
  "Cracks won": (each) => wonOf(each.cracks_won, each.cracks),
  "Leasters won": (each) => wonOf(each.leasters_won, each.leasters),
};

export function figuresTable(players) {
  const headings = Object.keys(COLUMNS).map((name) => el("th", { scope: "col", class: "number" }, name));
  const row = (each) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, nameTag(each.name)),
      Object.values(COLUMNS).map((cell) => el("td", { class: "number" }, cell(each))),
    );
  return [
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Player"), headings)),
    el("tbody", {}, [...players].sort((a, b) => a.rank - b.rank).map(row)),
  ];
}
