// The one thing that the organiser has to do next.

import { post } from "../api.js";
import { byId, el, refill } from "../dom.js";
import { confirmed } from "../widgets.js";
import { counted, listed } from "../words.js";
import { button, link, printLink } from "./controls.js";
import { IN_A_HAND, fieldOf, hasRealCards, roundInPlay } from "./facts.js";
import { API, refresh } from "./feed.js";

export function showNextStep(view) {
  const round = roundInPlay(view);
  const playing = round?.tables.filter((table) => table.status === "playing").map((table) => table.number);
  const facts = [view.status, view.rounds.length, view.next_draw, view.ending, view.cut_short, playing, fieldOf(view).length];
  refill(byId("next"), facts, () => {
    if (view.status === "finished") return afterwards(view);
    if (round) return duringRound(view, round, playing);
    return view.next_draw ? beforeRound(view) : el("p", {}, "One moment…");
  });
}

function beforeRound(view) {
  const number = view.rounds.length + 1;
  const { problem } = view.next_draw;
  const players = counted(fieldOf(view).length, "player");
  const start = async () => {
    const question = `Start round ${number} with ${players}? The tables are drawn now, and nobody can be added to this round.`;
    if (hasRealCards(view) && !(await confirmed(question, `Start round ${number}`))) return;
    await post(`${API}/start`);
    await refresh();
  };
  return [
    el("h2", {}, number === 1 ? "When everyone is in" : `Next: round ${number}`),
    number > 1 && el("p", { class: "muted" }, "First enter any latecomer, and withdraw anyone who has gone home."),
    el("p", { id: "draw" }, problem ?? `${players}: ${seating(view)}`),
    button(`Start round ${number}`, start, { class: "primary", disabled: Boolean(problem) }),
  ];
}

/** "3 tables of 6 (24 hands) and 1 table of 5 (20 hands)." */
function seating(view) {
  const { table_sizes: sizes, hand_counts: hands } = view.next_draw;
  const kinds = [...new Set(sizes)].map((size) => {
    const tables = counted(sizes.filter((each) => each === size).length, "table");
    return `${tables} of ${size} (${counted(hands[sizes.indexOf(size)], "hand")})`;
  });
  const spare = sizes.reduce((sum, size) => sum + size, 0) - fieldOf(view).length;
  return [
    `${listed(kinds).flat().join("")}.`,
    hands.some((count) => count > view.hand_count) && `Players sit out in turn at a larger table, so each plays ${view.hand_count}.`,
    view.rules.partner !== "none" && sizes.some((size) => size < IN_A_HAND) && "At a table of 3 or 4 there is no partner.",
    spare > 0 && `Bots fill ${counted(spare, "seat")}.`,
  ].filter(Boolean).join(" ");
}

function duringRound(view, { number }, playing) {
  const last = view.cut_short ? "The hands in play are the last." : view.ending && "This round is the last.";
  const awaited = playing.length > 8 ? counted(playing.length, "table") : [playing.length > 1 ? "tables " : "table ", listed(playing)];
  return [
    el("h2", {}, `Round ${number} is being played`),
    hasRealCards(view) && [
      el("p", {}, "Seat the players. Then give each table its scorekeeper’s link, or a score card whose totals you enter below."),
      el("p", { class: "row" }, printLink("seating", "Print the seating list"), printLink("cards", "Print score cards")),
    ],
    el("p", { id: "awaited" }, playing.length > 0 ? ["Waiting for ", awaited, " to finish. "] : "Every table has finished. ", last),
  ];
}

function afterwards(view) {
  if (view.rounds.length === 0) return [el("h2", {}, "It never started"), link("/tournaments/new", "Run another tournament", "button")];
  return [
    el("h2", {}, "The tournament is over"),
    el("p", { class: "muted" }, "A correction or a penalty still changes the standings."),
    printLink("prizes", "Print the prize list", "primary"),
  ];
}
