// What the sheet says under a hand that was changed, and under totals that the host entered.

import { el, nameTag, signed } from "../dom.js";
import { playedMark } from "../draw/ruling.js";

const RULINGS = {
  stand: "The hand stands.",
  void: "The hand is void.",
  adjust: "The payments were changed.",
};

const tag = (word) => el("span", { class: "tag gold" }, word);
const because = (reason) => reason && [el("q", { class: "muted" }, nameTag(reason)), " "];
const time = (at) => new Date(at).toLocaleTimeString([], { timeStyle: "short" });

function amounts(figures, names) {
  const each = figures.flatMap((figure, seat) => (figure ? [[nameTag(names[seat]), ` ${signed(figure)}`]] : []));
  return each.length > 0 ? each.map((part, place) => [place > 0 && ", ", part]) : "nothing";
}

export function handNotes({ ruling, corrections, kind }, names) {
  const corrected = ({ at, reason, by_host: byHost, payments }, place) => [
    tag(kind === "void" && place === corrections.length - 1 ? "Struck out" : "Corrected"),
    ` by the ${byHost ? "host" : "scorekeeper"} at ${time(at)}. `,
    because(reason),
    el("span", { class: "muted" }, "It had paid ", amounts(payments, names), "."),
  ];
  const ruled = () => [tag("Ruling"), ` ${RULINGS[ruling.ruling] ?? ""} `, because(ruling.reason), playedMark(ruling)];
  return [...corrections.map(corrected), ...(ruling ? [ruled()] : [])];
}

export const totalsNotes = (totals, names) =>
  totals.map(({ at, reason, scores }, place) => {
    const replaced = place < totals.length - 1;
    return [
      tag(replaced ? "Replaced" : "Totals"),
      ` Entered by the host at ${time(at)}. `,
      because(reason),
      replaced && el("span", { class: "muted" }, "They were ", amounts(scores, names), "."),
    ];
  });
