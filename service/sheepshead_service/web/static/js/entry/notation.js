// What was tapped, in the notation of docs/records.md.

import { holds, verb, written } from "../words.js";
import { DECK, cardsOf, clockwiseFrom, dealtTo, shortSeat, tricksOf, usedCards } from "./hand.js";

const run = (cards) => cards.map(written).join(" ");

export function notationOf(hand, game) {
  const names = game.names.map(inQuotes);
  const headings = [
    `Players: ${names.join(", ")}`,
    hand.dealer !== undefined && `Dealer: ${names[hand.dealer]}`,
    `Rules: ${rulesLine(game)}`,
    game.doublers > 0 && `Doublers: ${game.doublers}`,
  ];
  const claimer = hand.ending?.claimer ?? null;
  const actions = [
    ...beforePlay(hand, game, names),
    ...tricksOf(hand, game).map((trick) => trickLine(trick, game, names)),
    claimer !== null && `${names[claimer]} ${verb("claim")}`,
  ];
  return [headings, dealLines(hand, game, names), actions]
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

/** Always, since only the referee knows which names could be read as a card or another word. */
const inQuotes = (name) =>
  JSON.stringify(name).replace(/[“”„‟`\p{C}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu, (character) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );

function rulesLine({ preset, presetRules, rules, options }) {
  const phrase = ([name, value]) =>
    typeof value === "boolean" ? (value ? name : `no ${name}`) : [name, value].flat().join(" ");
  const changed = options
    .filter((option) => holds(option.matters_when, rules))
    .map(({ name }) => [name, rules[name]])
    .filter(([name, value]) => String(value) !== String(presetRules[name]));
  return [preset, ...changed.map(phrase)].join(", ").replaceAll("_", " ");
}

/** The picker's hand is left out: nobody said which of those cards were the blind. */
function dealLines(hand, game, names) {
  const stated = hand.ending ? game.order.filter((seat) => seat !== hand.picker) : [];
  const hands = stated.map((seat) => [names[seat], dealtTo(seat, hand)]);
  return [
    ...hands.map(([name, cards]) => cards.length > 0 && `${name} has ${run(cards)}`),
    hand.blind.length > 0 && `Blind: ${run(hand.blind)}`,
  ];
}

function beforePlay(hand, game, names) {
  const { picker, instead, call, bids } = hand;
  if (picker === undefined) return [];
  if (instead === "misdeal") return ["Misdeal"];
  if (picker === null)
    return ["All pass", instead && `${names[game.order.at(-1)]} ${verb("choose")} ${instead}`];
  const said = ({ seat, type, blitz = [] }) =>
    `${names[seat]} ${verb(type)}${blitz.length > 0 ? ` showing ${run(blitz)}` : ""}`;
  const passes = game.order
    .slice(0, game.order.indexOf(picker))
    .map((seat) => ({ seat, type: "pass" }));
  const called = call && [
    said({ seat: picker, type: call.type }),
    call.card && written(call.card),
    call.under && `with ${written(call.under)} under`,
  ];
  return [
    [...passes, bids[0]].map(said).join(", "),
    called?.filter(Boolean).join(" "),
    buryLine(hand, game, names[picker]),
    bids.slice(1).map(said).join(", "),
  ];
}

function buryLine(hand, game, name) {
  if (hand.bury) return hand.bury.length > 0 && `${name} buries ${run(hand.bury)}`;
  if (shortSeat(hand, game) !== undefined) return null;
  const left = DECK.filter((card) => !usedCards(hand).includes(card));
  return `${name} buries ${run(left)} # the cards left over`;
}

function trickLine(trick, game, names) {
  if (trick.length === 0) return null;
  const inTurn = clockwiseFrom(trick[0].seat, game);
  return trick.every(({ seat }, place) => seat === inTurn[place])
    ? `${names[inTurn[0]]} leads ${run(cardsOf(trick))}`
    : trick.map(({ seat, card }) => `${names[seat]} plays ${written(card)}`).join(", ");
}
