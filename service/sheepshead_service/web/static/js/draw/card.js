// A card, and a fan of them.

import { el } from "../dom.js";
import { spoken, suitName } from "../words.js";
import { face } from "./card-art.js";

/** What each mark adds to a card's spoken name. */
const SPOKEN_MARKS = {
  legal: "legal",
  barred: "not legal",
  advised: "advised",
  chosen: "played next",
  faulty: "the illegal card",
  winning: "takes the trick",
};

/**
 * A null card is face down. `marks` are its classes, and `flag` a word pinned to it.
 * With `button` (its attributes) the card can be pressed.
 */
export function drawCard(card, { marks = [], flag, button } = {}) {
  const label = [
    card ? spoken(card) : "a card face down",
    flag,
    ...marks.map((mark) => SPOKEN_MARKS[mark]),
  ];
  const attributes = {
    class: ["card", card ? suitName(card) : "back", ...marks],
    "aria-label": label.filter(Boolean).join(", "),
    "data-card": card,
    ...(button ? { type: "button", "data-key": card, ...button } : { role: "img" }),
  };
  return el(
    button ? "button" : "span",
    attributes,
    card && face(card),
    flag && el("span", { class: "flag" }, flag),
  );
}

/** Cards side by side, overlapping as much as the room needs. */
export const fan = (cards, attributes) =>
  el(
    "div",
    { class: "fan", ...attributes },
    cards.map((card) => el("span", { class: "slot" }, card)),
  );

export const backs = (count, label) =>
  fan(
    Array.from({ length: count }, () => drawCard(null)),
    { class: "fan backs", role: "img", "aria-label": label },
  );

/** The word to pin on a held card. */
export function flagFor(card, hand) {
  if (card === hand.under_card) return "under";
  if (hand.phase === "bury" && hand.blind?.includes(card)) return "blind";
  return card === hand.called ? "partner" : null;
}
