// A question as things to tap: the cards so far, the deck or the players, and the other answers.

import { el, nameTag } from "../dom.js";
import { drawCard } from "../draw/card.js";
import { DECK, cardsAt } from "./hand.js";

const ROW = 8;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ROW, ArrowDown: ROW };

const place = (card) => (card ? drawCard(card) : el("span", { class: "place" }));

/** answer(change) and tapCard(card) take the user's taps. */
export function drawPad(question, hand, game, { answer, tapCard }) {
  const button = (key, label, change) =>
    el("button", { "data-key": key, onclick: () => answer(change) }, label);
  const seats = question.seats?.map(([seat, change]) =>
    button(`seat ${seat}`, nameTag(game.names[seat]), change),
  );
  const others = question.others
    .filter(Boolean)
    .map(([label, change]) => button(label, label, change));
  return [
    question.pile && pile(question),
    question.trick && trick(question, hand, game, answer),
    seats ? el("div", { class: "pairs players" }, seats) : deck(question, hand, tapCard),
    el("div", { class: "others" }, others),
  ];
}

const pile = ({ pile: cards, room = cards.length + 1 }) =>
  el(
    "div",
    { class: "tray" },
    Array.from({ length: room }, (_, index) => place(cards[index])),
  );

/** A finished trick stays in sight, faded, until the next is led. */
function trick({ trick: plays, waiting }, hand, { order, names }, answer) {
  const seat = (turn) =>
    el(
      "button",
      {
        "data-key": `turn ${turn}`,
        "aria-pressed": String(turn === hand.turn),
        disabled: !waiting.includes(turn),
        onclick: () => answer({ turn }),
      },
      nameTag(names[turn]),
      place(cardsAt(plays, turn)[0]),
    );
  const finished = plays.length === order.length;
  return el(
    "div",
    { class: ["tray", finished && "finished"], role: "group", "aria-label": "Whose card is next" },
    order.map(seat),
  );
}

/** One stop for the Tab key. The arrows move within it. */
function deck({ used }, { call, bury }, tapCard) {
  const stop = document.activeElement.dataset.card ?? DECK[0];
  const flagOf = (card) =>
    (bury?.includes(card) && "buried") ||
    (card === call?.under && "under") ||
    (card === call?.card && "called");
  const cards = DECK.map((card) =>
    drawCard(card, {
      flag: flagOf(card),
      button: {
        "aria-disabled": used.includes(card) && "true",
        tabindex: card === stop ? 0 : -1,
        onclick: () => tapCard(card),
      },
    }),
  );
  function onkeydown(event) {
    const next = cards[cards.indexOf(event.target) + ARROWS[event.key]];
    if (event.key in ARROWS) event.preventDefault();
    if (!next) return;
    event.target.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  }
  return el("div", { class: "deck", role: "group", "aria-label": "The deck", onkeydown }, cards);
}
