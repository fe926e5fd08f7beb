// The sheet itself: a row for each deal, and a column for each seat.

import { amount, el, nameTag, signed } from "../dom.js";
import { shortNames } from "../short-names.js";
import { PAGE } from "../site.js";
import { seatNames, titled } from "../words.js";
import { ink } from "./chart.js";
import { handNotes, totalsNotes } from "./notes.js";

const WIDE = ["Dealer", "Picker", "Partner", "Points"];
const GRADES = { schneider: "S", schwarz: "SS" };
const NAME_LETTERS = 12;
const LETTERS_ACROSS_A_PHONE = 36;
const LETTERS_ACROSS_PAPER = 60;

/** `real` is the table's `real_cards`, which is null for virtual ones. */
export function handsTable(hands, seats, real) {
  const names = seatNames(seats.map(({ name }) => name ?? null));
  // A virtual seat can change hands. A real one is its player's for good, under their latest name.
  const namesAt = (hand) => (real ? names : seatNames(hand.holders.map(({ name }) => name)));
  const short = shortNames([...names, ...hands.flatMap(namesAt)], NAME_LETTERS - 2 * Math.min(Math.max(seats.length - 5, 0), 2));
  const shortAt = (hand) => namesAt(hand).map((name) => short.get(name));
  const stays = seats.map(({ seat }) => stay(seat, hands, real));
  const noteRow = (words) =>
    el("tr", { class: "note" }, el("td", { colspan: 2 + WIDE.length + seats.length }, words));

  const rows = hands.map((hand) => {
    const notes = handNotes(hand, shortAt(hand));
    const cells = seats.map(({ seat }) => seatCell(hand, seat, stays[seat]));
    const attributes = { class: [notes.length > 0 && "noted"], title: hand.explanation.join(" ") };
    return [el("tr", attributes, factCells(hand, shortAt(hand), real), cells), notes.map(noteRow)];
  });
  const entered = totalsNotes(real?.totals ?? [], names.map((name) => short.get(name)));
  return [
    heading(seats, names, real),
    el("tbody", {}, rows),
    el("tfoot", {}, totalRow(seats, entered.length > 0), entered.reverse().map(noteRow)),
  ];
}

/** Names are never cut here. Where they are too long to lie side by side, they stand on end. */
function heading(seats, names, real) {
  const cell = (words, kind) => el("th", { scope: "col", class: kind }, words);
  const player = ({ seat, name }) => [
    nameTag(name ? names[seat] : "Open"),
    real && !real.present.includes(seat) && el("small", { class: "muted" }, " (left)"),
  ];
  const longest = Math.max(...names.flatMap((name) => name.split(" ")).map((word) => word.length));
  return el(
    "thead",
    { class: [longest * seats.length > LETTERS_ACROSS_A_PHONE && "on-end", longest * seats.length > LETTERS_ACROSS_PAPER && "on-end-in-print"] },
    el(
      "tr",
      {},
      cell("#"),
      WIDE.map((name) => cell(name, "wide")),
      cell("×"),
      seats.map((each) => cell(el("div", {}, player(each)), ["seat", ink(each.seat)])),
    ),
  );
}

/** The hands between which a seat's column is filled in: from its first, until its player left. */
function stay(seat, hands, real) {
  if (!real) return { from: 0, to: Infinity };
  const took = (hand) => hand.present.includes(seat);
  const to = real.present.includes(seat) ? Infinity : (hands.findLast(took)?.number ?? 0);
  return { from: hands.find(took)?.number ?? Infinity, to };
}

const aside = (text, when) => (text ? el("small", { class: ["muted", when] }, ` ${text}`) : null);

function factCells(hand, names, real) {
  const who = (seat, otherwise) =>
    el("td", { class: "wide" }, seat === null ? el("i", { class: "muted" }, otherwise) : nameTag(names[seat]));
  const kind = { doubler: "Thrown in", void: real ? "Struck out" : "Cut short" }[hand.kind] ?? titled(hand.kind);
  const factors = hand.factors.map(({ name }) => name[0].toUpperCase()).join("");
  return [
    el("th", { scope: "row" }, handNumber(hand)),
    who(hand.dealer),
    who(hand.picker, kind),
    who(hand.partner, hand.picker === null ? "" : "Alone"),
    el("td", { class: "wide" }, String(hand.picking_points ?? ""), aside(GRADES[hand.grade])),
    el(
      "td",
      { class: "times" },
      hand.multiplier > 1 && `×${hand.multiplier}`,
      aside(factors, "wide"),
      hand.picker === null && aside(kind, "narrow"),
    ),
  ];
}

function handNumber({ number, replay_url: replay }) {
  if (!replay) return String(number);
  const href = PAGE.replace(/sheet$/, `hands/${number}`); // `el` adds a proxy's prefix, which `replay` has
  return el("a", { href, "aria-label": `Replay hand ${number}`, "data-key": href }, String(number));
}

function seatCell(hand, seat, { from, to }) {
  if (hand.number < from || hand.number > to) return el("td", { class: "seat" });
  const roles = [[hand.dealer, "D"], [hand.picker, "P"], [hand.partner, "p"]];
  const paid = hand.payments[seat];
  return el(
    "td",
    { class: "seat" },
    el("span", { class: "narrow mark" }, roles.map(([who, mark]) => who === seat && mark)),
    paid || hand.playing.includes(seat) ? amount(paid) : el("span", { class: "amount even" }, "–"),
    " ",
    el("b", {}, signed(hand.totals[seat])),
  );
}

const totalRow = (seats, noted) =>
  el(
    "tr",
    { class: ["totals", noted && "noted"] },
    el("th", { scope: "row", colspan: 2 }, "Total"),
    WIDE.map(() => el("td", { class: "wide" })),
    seats.map(({ score }) => el("td", { class: "seat" }, el("b", {}, signed(score)))),
  );
