// How a hand came out, and why it pays what it does.

import { amount, el, nameTag } from "../dom.js";
import { listed, prose, titled } from "../words.js";

export function headline(result, names) {
  if (!result) return "Cut short, and not paid";
  if (result.kind === "doubler") return "All passed: a doubler";
  if (result.picker === null) {
    const winners = [...result.payments.keys()].filter((seat) => result.payments[seat] > 0);
    const loser = result.payments.findIndex((payment) => payment < 0);
    const outcome =
      winners.length === 1
        ? [nameTag(names[winners[0]]), " wins"]
        : loser < 0
          ? "a tie"
          : [nameTag(names[loser]), " pays"];
    return [`${titled(result.kind)}: `, outcome];
  }
  const side = [result.picker, result.partner].filter((seat) => seat !== null);
  const verb =
    (result.payments[result.picker] > 0 ? "win" : "lose") + (side.length === 1 ? "s" : "");
  return [
    listed(side.map((seat) => nameTag(names[seat]))),
    ` ${verb} with ${result.picking_points}`,
  ];
}

export const explanation = (result, names) =>
  el(
    "ul",
    { class: "explanation" },
    result.explanation.map((sentence) => el("li", {}, prose(sentence, names))),
  );

export const payments = (paid, names) =>
  el(
    "ul",
    { class: "payments", "aria-label": "Payments" },
    paid.map((payment, seat) => el("li", {}, nameTag(names[seat]), " ", amount(payment))),
  );
