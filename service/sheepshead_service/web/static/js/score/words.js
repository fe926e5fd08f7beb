// A scorekeeper's entry, in words.

import { nameTag } from "../dom.js";
import { titled } from "../words.js";

/** "Ann with Bob: won schneider, cracked by Cal". */
export function described(hand, names) {
  if (hand.record || hand.notation) return "A whole hand";
  const who = (seat) => nameTag(names[seat]);
  const given = (value) => value !== null && value !== undefined;
  if (!given(hand.picker)) return [titled(hand.kind), given(hand.seat) && [": ", who(hand.seat)]];
  const facts = [
    hand.outcome?.replace("_", " "),
    given(hand.picking_points) && `${hand.picking_points} points`,
    given(hand.cracker) && ["cracked by ", who(hand.cracker)],
    given(hand.recracker) && ["recracked by ", who(hand.recracker)],
    ...(hand.blitzes ?? []).map((on) => `blitz on the ${on}`),
  ];
  return [
    who(hand.picker),
    given(hand.partner) ? [" with ", who(hand.partner)] : " alone",
    facts.filter(Boolean).map((fact, place) => [place > 0 ? ", " : ": ", fact]),
  ];
}

export const describedRow = ({ entry }, names) => (entry ? described(entry, names) : "Struck out");
