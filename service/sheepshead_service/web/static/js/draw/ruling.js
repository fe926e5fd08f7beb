// A host's ruling, and a dispute in a line, as every page shows them.

import { el, nameTag } from "../dom.js";
import { dayAndTime } from "../words.js";
import { payments } from "./result.js";

const RULED = {
  stand: "The host let the hand stand",
  void: "The host voided the hand",
  adjust: "The host set other payments",
};

export const quoted = (text) => text && el("blockquote", { dir: "auto" }, text);

export const playedMark = (ruling) =>
  ruling.host_played && [" ", el("span", { class: "tag gold" }, "The host played this hand")];

const ruled = (ruling) => RULED[ruling.ruling] ?? ruling.ruling;

export const rulingCard = (ruling, names) =>
  el(
    "div",
    { class: ["ruling", ruling.replaced && "replaced"] },
    el(
      "p",
      {},
      el("strong", {}, ruled(ruling)),
      " ",
      el("span", { class: "muted small" }, dayAndTime(ruling.at)),
      " ",
      el("span", { class: ["tag", !ruling.replaced && "good"] }, ruling.replaced ? "Replaced" : "In force"),
      playedMark(ruling),
    ),
    quoted(ruling.reason),
    ruling.ruling === "adjust" && payments(ruling.payments, names),
  );

export const NO_RULINGS = "Nobody rules at a rated table, so the score stands.";

/** A row of a list. Its link leads to the hand's Disputes tab. `where` names the table. */
export function disputeRow(tableId, { hand, name, at, rulings }, { target, where, rated }) {
  const ruling = rulings.at(-1);
  const unruled = rated ? NO_RULINGS : el("span", { class: "tag bad" }, "Awaits a ruling");
  const state = ruling
    ? [ruled(ruling), ruling.replaced ? ", and has ruled on it again since." : ".", playedMark(ruling)]
    : unruled;
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("strong", {}, nameTag(name), ` disputed hand ${hand}`),
      where && el("small", {}, el("a", { href: `/tables/${tableId}` }, where)),
      el("small", {}, el("span", { class: "muted" }, dayAndTime(ruling?.at ?? at), " · "), state),
    ),
    el("a", { class: "button", href: `/tables/${tableId}/hands/${hand}#disputes`, target }, "See"),
  );
}
