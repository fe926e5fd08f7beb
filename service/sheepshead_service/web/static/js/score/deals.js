// What the form for a hand is told of its deal.

export const FEWEST = 3;
export const FEWEST_WITH_PARTNER = 5;

/** In the same order too, since that decides who sits out. */
export const sameSeats = (some, others) => String(some) === String(others);

/** For hand `number`, which is past the server's next while others wait to be sent. */
export function comingDeal({ view, names, outbox }, number, present = view.real_cards.present) {
  const real = view.real_cards;
  const isNext = number === real.next_hand && sameSeats(present, real.present);
  const waiting = outbox.entries().filter(({ hand }) => !["doubler", "misdeal"].includes(hand.kind));
  return {
    number,
    isExtra: number !== real.next_hand && view.hand_count !== null && view.hands_played + waiting.length >= view.hand_count,
    title: `Hand ${number}`,
    names,
    present,
    dealer: isNext ? real.dealer : null,
    playing: real.playing,
    doublers: isNext ? real.doublers : 0,
    doublersLater: isNext ? view.doublers_due - real.doublers : 0,
    rules: rulesFor(present, real),
    allPass: real.all_pass,
  };
}

/** `present` is the row's, unless it is being corrected too. */
export function pastDeal({ view, names }, row, present) {
  const real = view.real_cards;
  const entered = row.entry && row.entry.picker === null && row.kind !== "misdeal" ? [row.kind] : [];
  return {
    title: `Hand ${row.number}`,
    names,
    present,
    dealer: present.includes(row.dealer) ? row.dealer : null,
    unknownDealer: "Choose",
    playing: sameSeats(present, row.present) ? row.playing : present,
    doublers: 0,
    rules: rulesFor(present, real),
    allPass: [...new Set([...real.all_pass, ...entered])],
  };
}

/** The view has the rules for as many as are present now. For others, the server will judge. */
function rulesFor(present, { rules }) {
  if (present.length < FEWEST_WITH_PARTNER) return { ...rules, partner: "none" };
  return rules.players < FEWEST_WITH_PARTNER ? { ...rules, partner: "any" } : rules;
}
