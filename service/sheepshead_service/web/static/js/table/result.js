// The result of a hand, for the player in front of it.

import { get } from "../api.js";
import { el, fill, nameTag } from "../dom.js";
import { clockMoves, explanation, headline, payments } from "../draw/result.js";
import { rulingCard } from "../draw/ruling.js";
import { chips, inUnits, prose } from "../words.js";

/** With a ruling, what the player won or lost is no longer what was settled. */
export function handResult(view, names, ruling) {
  const { number, result } = view.last_hand;
  const replay = `/tables/${view.id}/hands/${number}`;
  // The game goes on in this tab.
  const link = (href, label) =>
    el("a", { href, target: view.status !== "finished" && "_blank" }, label);
  const own = view.your_result && !ruling;
  return [
    el("p", { class: "eyebrow" }, `Hand ${number}`),
    el("h2", {}, own ? ownHeadline(result.payments[view.you]) : headline(result, names)),
    own && el("p", { class: "why" }, prose(view.your_result, names)),
    clockLine(view, names),
    own && el("h3", {}, headline(result, names)),
    ruling && rulingCard(ruling, names),
    result && [
      ruling && el("h3", {}, "As it was settled"),
      result.payments.some(Boolean) && payments(result.payments, names),
      view.hand.result && view.hand.tricks.length === 0 && result.kind !== "doubler" && shownHands(view.hand, names),
      explanation(view.last_hand, names),
    ],
    el(
      "p",
      { class: "links" },
      link(replay, "Replay"),
      link(`${replay}#review`, "Review"),
      link(`/tables/${view.id}/sheet`, "Score sheet"),
    ),
  ];
}

const ownHeadline = (paid) =>
  paid === 0
    ? "You neither won nor lost"
    : el("span", { class: paid > 0 ? "gain" : "loss" }, `You ${paid > 0 ? "won" : "lost"} ${inUnits(Math.abs(paid))}`);

/** A schwanzer or a misdeal is decided by the hands themselves, and the result lies over the table. */
const shownHands = ({ order, hands }, names) =>
  el(
    "dl",
    { class: "shown-hands", "aria-label": "The hands" },
    order.map((seat) => [el("dt", {}, nameTag(names[seat])), el("dd", {}, chips(hands[seat]))]),
  );

let read = {}; // the latest hand's record, since its result is drawn over the table and then beside it

/** Only the hand's record says who made each move, so this line fills itself in. */
function clockLine({ id, clock_seconds: clock, ending, last_hand: { number } }, names) {
  if (!clock && !ending) return null;
  const line = el("div");
  if (read.number !== number) read = { number, record: get(`/v1/tables/${id}/hands/${number}`) };
  read.record.then(
    (record) => fill(line, clockMoves(record, names)),
    () => (read = {}), // it is asked for again at the next drawing
  );
  return line;
}

export const resultCard = (view, names) => el("div", { class: "panel" }, handResult(view, names));
