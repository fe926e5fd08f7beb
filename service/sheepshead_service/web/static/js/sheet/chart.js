// The chart of running totals. Each line has its own dashes, so that it reads in black and white.

import { amount, el, nameTag, signed, svg } from "../dom.js";
import { axes } from "../draw/axes.js";

const INKS = 7;

/** The class that gives a seat its colour and its dashes. */
export const ink = (seat) => `seat-${seat % INKS}`;

export function chart(hands, seats, width) {
  const lines = seats.map(({ seat }) => [0, ...hands.map((hand) => hand.totals[seat])]);
  const { x, y, plot } = axes(width, hands.length, [-1, 1, ...lines.flat()], signed);
  const line = (totals, seat) =>
    svg("polyline", {
      class: ["total", ink(seat)],
      points: totals.map((total, number) => `${x(number)},${y(total)}`).join(" "),
    });
  const label = `Running totals over ${hands.length} deals. The table below has every figure.`;
  const ranked = [...seats].sort((a, b) => b.score - a.score);
  return [plot(label, lines.map(line)), el("ul", { class: "legend" }, ranked.map(legendEntry))];
}

function legendEntry({ seat, name, score }) {
  const sample = svg("path", { class: ["total", ink(seat)], d: "M0 5H34" });
  const key = svg("svg", { viewBox: "0 0 34 10", "aria-hidden": "true" }, sample);
  return el("li", {}, key, nameTag(name), " ", amount(score));
}
