// Cards, actions and rules in a player's words.

import { el, nameTag } from "./dom.js";

const RANKS = {
  A: "ace",
  T: "ten",
  K: "king",
  Q: "queen",
  J: "jack",
  9: "nine",
  8: "eight",
  7: "seven",
};
const SUITS = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };
const SIGNS = { C: "♣", S: "♠", H: "♥", D: "♦" };
const AS_TEXT = "\uFE0E"; // or phones draw the suit as an emoji

export const suitName = (card) => SUITS[card[1]];
export const rankMark = (card) => (card[0] === "T" ? "10" : card[0]);
/** Q♣, as the notation may have it. */
export const written = (card) => rankMark(card) + SIGNS[card[1]];
export const spoken = (card) => `${RANKS[card[0]]} of ${suitName(card)}`;

/** `called_ace` is "Called ace". */
export const titled = (word) => word[0].toUpperCase() + word.slice(1).replaceAll("_", " ");
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const inUnits = (number) => `${number.toLocaleString("en-US")} unit${number === 1 ? "" : "s"}`;
/** An average payment, such as +1.25. */
export const units = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number).toFixed(2)}`;

/** Whether rules meet an option's `matters_when`, or a choice's `allowed_when`. */
export const holds = (condition, rules) =>
  Object.entries(condition).every(([name, values]) => values.includes(rules[name]));

export const clockTime = (at) => new Date(at).toLocaleTimeString();
export const dayAndTime = (at) =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** A card within a sentence: Q♣ to the eye, "queen of clubs" to the ear. */
export const chip = (card) =>
  el(
    "span",
    { class: ["chip", suitName(card)], role: "img", "aria-label": spoken(card) },
    written(card),
    AS_TEXT,
  );

export const chips = (cards) => cards.map((card, place) => [place > 0 && " ", chip(card)]);

export const listed = (parts) =>
  parts.map((part, place) => [place === 0 ? "" : place < parts.length - 1 ? ", " : " and ", part]);

/** What to call each seat. Names need not be unique, so namesakes get their seat's number. */
export const seatNames = (names) =>
  names.map((name, seat) => {
    if (!name) return `Seat ${seat}`;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (seat ${seat})`;
  });

const CARD_OR_SEATS = /\b([AKQJT987][CSHD]|[Ss]eat \d|[Ss]eats \d(?:(?:, | and )\d)+)\b/;

/** One of the server's sentences, with its cards drawn and its seats named. Not for users' text. */
export function prose(sentence, names) {
  return sentence.split(CARD_OR_SEATS).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.length === 2) return chip(part);
    const seats = part.match(/\d/g);
    return seats.every((seat) => names[seat])
      ? listed(seats.map((seat) => nameTag(names[seat])))
      : part;
  });
}

const VERBS = {
  pass: ["Pass", "passes"],
  pick: ["Pick", "picks"],
  choose: ["Choose", "chooses"],
  call: ["Call", "calls"],
  go_alone: ["Go alone", "goes alone"],
  bury: ["Bury", "buries"],
  crack: ["Crack", "cracks"],
  recrack: ["Recrack", "recracks"],
  decline: ["Decline", "declines"],
  play: ["Play", "plays"],
  claim: ["Take the rest", "takes the rest"],
};

/** "Call A♥ with 7♦ under", as on a button. */
export function command(action, phase) {
  if (action.type === "decline" && phase) return `No ${phase}`;
  if (action.no_pick) return titled(action.no_pick);
  if (action.blitz?.length) return [`Blitz ${action.type} `, chips(action.blitz)];
  return [VERBS[action.type]?.[0] ?? titled(action.type), objects(action)];
}

/** "calls", which is the notation's word too. */
export const verb = (type) => VERBS[type]?.[1] ?? type;

/** "calls A♥", to follow a name. A null action is an answer given in secret. */
export function deed(action) {
  if (!action) return "answers in secret";
  if (action.type === "play" && !action.card) return "plays the under card, face down";
  return [verb(action.type), objects(action)];
}

const objects = ({ card, under, cards, blitz, no_pick: game }) => [
  game ? ` a ${game}` : null,
  card ? [" ", chip(card)] : null,
  under ? [" with ", under === true ? "a card" : chip(under), " under"] : null,
  cards?.length ? [" ", chips(cards)] : null,
  blitz?.length ? [" with a blitz ", chips(blitz)] : null,
];

/** "5 players · Called ace". */
export const gameName = ({ players, partner }) =>
  `${players} players · ${partner === "none" ? "No partner" : titled(partner)}`;

export function duration(seconds) {
  const units = [
    [86_400, "day"],
    [3600, "hour"],
    [60, "minute"],
    [1, "second"],
  ];
  const [size, noun] = units.find(([each]) => seconds >= 2 * each) ?? units.at(-1);
  return counted(Math.round(seconds / size), noun);
}
