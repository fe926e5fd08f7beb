// How a hand came out, and why it pays what it does.

import { amount, el, nameTag } from "../dom.js";
import { chips, counted, listed, titled } from "../words.js";

export function headline(result, names) {
  if (!result) return "Cut short, and not paid";
  // Not "a doubler": a deal that the clock passed on earns none.
  if (result.kind === "doubler") return "All passed: thrown in";
  if (result.kind === "misdeal") return "Misdeal: thrown in";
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

/** For a verdict or a table's last hand, whose `mentions` say where names and cards belong. */
export function explanation({ result, mentions = [] }, names) {
  const drawn = (sentence, number) => {
    const here = mentions.filter((mention) => mention.sentence === number);
    const parts = here.map(({ start, seats, cards }, place) => [
      sentence.slice(here[place - 1]?.end ?? 0, start),
      listed(seats.map((seat) => nameTag(names[seat]))),
      chips(cards),
    ]);
    return el("li", {}, parts, sentence.slice(here.at(-1)?.end ?? 0));
  };
  return el("ul", { class: "explanation" }, result.explanation.map(drawn));
}

/** Whose moves the clock made, so that nobody is credited or blamed for them. */
export function clockMoves({ actions }, names) {
  return names.map((name, seat) => {
    const moves = actions.filter((action) => action.seat === seat);
    const late = moves.filter(({ by }) => by === "clock").length;
    const which = late === moves.length ? "every move" : `${late} of ${counted(moves.length, "move")}`;
    return late > 0 && el("p", { class: "by-the-clock" }, `The clock made ${which} for `, nameTag(name), ".");
  });
}

export const payments = (paid, names) =>
  el(
    "ul",
    { class: "payments", "aria-label": "Payments" },
    paid.map((payment, seat) => el("li", {}, nameTag(names[seat]), " ", amount(payment))),
  );
