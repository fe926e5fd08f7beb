// What everyone at a real table would have in mind: the stakes, the call, what was shown.

import { el, nameTag } from "../dom.js";
import { chip, chips, titled } from "../words.js";

export const fact = (content, tone) => el("li", { class: ["fact", tone] }, content);

export function handFacts(hand, rules, names) {
  const stakes = rules.stakes.map((stake) => stake.toLocaleString("en-US")).join(" · ");
  return [
    fact(
      ["Stakes ", stakes, hand.multiplier > 1 && el("strong", {}, ` ×${hand.multiplier}`)],
      hand.multiplier > 1 && "raised",
    ),
    hand.doublers > 0 && fact(hand.doublers === 1 ? "Doubler" : `${hand.doublers} doublers`),
    hand.phase === "pick" && hand.forced_pick && fact("The last seat must pick"),
    hand.phase === "choose" && fact("All passed: dealer’s choice", "raised"),
    hand.no_pick && fact(`All passed: ${titled(hand.no_pick)}`, "raised"),
    hand.called &&
      fact(["Partner ", chip(hand.called), hand.called_under && " under", partner(hand, names)]),
    hand.recracked && hand.recracker === null && fact("Recracked in secret", "raised"),
    hand.blitzes.map(({ seat, cards }) =>
      fact(["Blitz ", chips(cards), seat !== null && [" ", nameTag(names[seat])]]),
    ),
    hand.led && fact(`${titled(hand.led)} led`),
  ];
}

function partner(hand, names) {
  if (hand.partner !== null) return [": ", nameTag(names[hand.partner])];
  return hand.partner_status === "none" && ": nobody, so the picker is alone";
}
