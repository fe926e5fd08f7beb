// One seat at the table: who it is, their part in the hand, and the cards that they hold.

import { amount, el, nameTag } from "../dom.js";
import { counted } from "../words.js";
import { backs, drawCard, fan, flagFor } from "./card.js";

/** `person` is { name, score, isOpen, absence }, where the last is a word for one who is not moving. */
export function drawSeat(seat, person, hand, { showCards, marksFor }) {
  const out = hand && !hand.order.includes(seat);
  return el(
    "div",
    {
      class: ["seat", hand?.turn === seat && "on-turn", out && "out", person.isOpen && "open"],
      role: "group",
      "aria-label": person.name,
      "data-seat": seat,
    },
    showCards && hand && held(seat, hand, marksFor),
    el(
      "div",
      { class: "plate" },
      el(
        "span",
        { class: "avatar", "aria-hidden": "true", "--hue": 35 + 52 * seat },
        initial(person),
      ),
      el(
        "span",
        { class: "who" },
        nameTag(person.name),
        el("span", { class: "tally" }, tally(seat, person, hand)),
      ),
      hand?.dealer === seat &&
        el("span", { class: "dealer", role: "img", "aria-label": "dealer", title: "Dealer" }, "D"),
    ),
    el(
      "div",
      { class: "roles" },
      hand && roles(seat, hand).map(([word, tone]) => el("span", { class: ["tag", tone] }, word)),
      person.absence && el("span", { class: "tag bad" }, person.absence),
    ),
  );
}

export const openCards = (cards, hand, marksFor) =>
  cards.map((card) => drawCard(card, { marks: marksFor(card), flag: flagFor(card, hand) }));

function held(seat, hand, marksFor) {
  const count = hand.card_counts[seat];
  if (count === 0) return null;
  return hand.hands
    ? fan(openCards(hand.hands[seat], hand, marksFor))
    : backs(count, counted(count, "card"));
}

/** Bots and unnamed seats differ only in the number at the end. */
function initial({ name, isOpen }) {
  return isOpen ? "+" : (name.match(/ (\d)$/)?.[1] ?? [...name][0].toUpperCase());
}

function tally(seat, { score }, hand) {
  const tricks = hand?.tricks.filter((trick) => trick.winner === seat).length;
  const taken =
    tricks > 0 &&
    el(
      "span",
      { class: "taken-points", title: `${counted(tricks, "trick")} taken` },
      `${hand.points[seat]} pts`,
    );
  return [score !== undefined && el("span", { title: "Score" }, amount(score)), taken];
}

function roles(seat, hand) {
  const bidding = hand.tricks.length === 0 && hand.trick.length === 0 && hand.phase !== "done";
  return [
    !hand.order.includes(seat) && ["Sits out"],
    bidding && hand.passed.includes(seat) && ["Passed"],
    hand.picker === seat && [hand.went_alone ? "Picker, alone" : "Picker", "gold"],
    hand.partner === seat && ["Partner", "gold"],
    hand.cracker === seat && ["Cracked", "bad"],
    hand.recracker === seat && ["Recracked", "bad"],
  ].filter(Boolean);
}
