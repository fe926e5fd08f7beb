// A hand as far as it has been tapped. This only keeps count: the referee judges it.

/** The deck by suit, as it is laid out for tapping. */
export const DECK = [..."CSHD"].flatMap((suit) => [..."ATKQJ987"].map((rank) => rank + suit));

/** A field is missing until it has been asked for. A hand is never changed: each tap makes one. */
export const NEW_HAND = {
  // dealer: a seat
  // picker: a seat, or null if all passed
  // instead: with no picker, "misdeal", or what the last seat chose
  // call: { type, card, under }, or null if there was none
  // turn: the seat that plays next, or null if the server could not say
  // ending: { claimer }, if play stopped early. That is a seat, or null
  // aside: a question that the user asked for, which comes before the rest
  bids: [], // { seat, type, blitz } for the pick, the crack and the recrack
  blind: [],
  bury: [], // null if nobody knows it
  plays: [], // { seat, card }
  held: [], // { seat, card } for what was never played
};

/** The table's names and rules, with what the server says of a deal to that many. */
export function gameOf(table, { deals, presets, options }, { dealer = 0 }) {
  const { players } = table.rules;
  const deal = deals.find((each) => each.players === players);
  return {
    ...table,
    rules: { ...presets[table.preset], ...table.rules }, // a saved table may lack a newer option
    options,
    presetRules: presets[table.preset],
    order: deal.order.map((step) => (dealer + step) % players),
    handSize: deal.hand_size,
    blindSize: deal.blind_size,
  };
}

export const cardsOf = (plays) => plays.map((play) => play.card);
export const cardsAt = (plays, seat) => cardsOf(plays.filter((play) => play.seat === seat));

export const usedCards = ({ bury, plays, held }) => [
  ...(bury ?? []),
  ...cardsOf([...plays, ...held]),
];

/** The plays, trick by trick. The last trick is the one under way, and may be empty. */
export function tricksOf({ plays }, { order: { length: size } }) {
  return Array.from({ length: Math.floor(plays.length / size) + 1 }, (_, trick) =>
    plays.slice(trick * size, (trick + 1) * size),
  );
}

export const clockwiseFrom = (seat, { order }) =>
  order.map((_, step) => order[(order.indexOf(seat) + step) % order.length]);

export const yetToPlay = (trick, seats) => seats.filter((seat) => !cardsAt(trick, seat).length);

export const isPlayedOut = ({ plays }, game) => plays.length === game.order.length * game.handSize;

/** A seat's cards, played or not. */
export const dealtTo = (seat, hand) => cardsAt([...hand.plays, ...hand.held], seat);

/** The next seat whose hand is not all known. With the bury known, the picker's is what is left. */
export function shortSeat(hand, game) {
  const skipped = hand.bury && hand.picker;
  return game.order.find((seat) => seat !== skipped && dealtTo(seat, hand).length < game.handSize);
}
