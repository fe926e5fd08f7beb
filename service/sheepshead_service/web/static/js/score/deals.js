// What the form for a hand is told of its deal.

/** For hand `number`, which is past the server's next while others wait to be sent. */
export function comingDeal({ view, names, outbox }, number) {
  const real = view.real_cards;
  const isNext = number === real.next_hand;
  const waiting = outbox.entries().filter(({ hand }) => !["doubler", "misdeal"].includes(hand.kind));
  return {
    number,
    isExtra: !isNext && view.hand_count !== null && view.hands_played + waiting.length >= view.hand_count,
    title: `Hand ${number}`,
    names,
    present: real.present,
    dealer: isNext ? real.dealer : null,
    playing: real.playing,
    doublers: isNext ? real.doublers : 0,
    rules: real.rules,
    allPass: real.all_pass,
  };
}

export function pastDeal({ view, names }, row) {
  const real = view.real_cards;
  const entered = row.entry && row.entry.picker === null && row.kind !== "misdeal" ? [row.kind] : [];
  // The table may have had more players then than it has now. The server knows.
  const mayHavePartner = row.partner !== null || [view.rules, real.rules].some(({ partner }) => partner !== "none");
  return {
    title: `Hand ${row.number}`,
    isPast: true, // some who are present now may not have been
    names,
    present: [...new Set([...row.playing, row.dealer, ...real.present])],
    dealer: row.dealer,
    playing: row.playing,
    doublers: 0,
    rules: { ...real.rules, partner: mayHavePartner ? "any" : "none" },
    allPass: [...new Set([...real.all_pass, ...entered])],
  };
}
