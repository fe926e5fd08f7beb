// The chart of running totals. Each line has its own dashes, so that it reads in black and white.

import { amount, el, nameTag, signed, svg } from "../js/dom.js";
import { axes } from "../js/draw/axes.js";

export function chart(hands, seats, width) {
  const lines = seats.map(({ seat }) => [0, ...hands.map((hand) => hand.totals[seat])]);
  const { x, y, plot } = axes(width, hands.length, [-1, 1, ...lines.flat()], signed);
  return [
    plot(`Running totals over ${hands.length} deals. The table below has every figure.`,
      lines.map((totals, seat) =>
        svg("polyline", {
          class: `total seat-${seat}`,
          points: totals.map((total, number) => `${x(number)},${y(total)}`).join(" "),
        }),
      ),
    ),
    el("ul", { class: "legend" }, [...seats].sort((a, b) => b.score - a.score).map(legendEntry)),
  ];
}

function legendEntry({ seat, name, score }) {
  const sample = svg("path", { class: `total seat-${seat}`, d: "M0 5H34" });
  const key = svg("svg", { viewBox: "0 0 34 10", "aria-hidden": "true" }, sample);
  return el("li", {}, key, nameTag(name), " ", amount(score));
}
