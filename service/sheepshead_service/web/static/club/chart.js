// The chart of running totals. Each line has its own dashes, so that it reads in black and white.

import { amount, el, nameTag, signed, svg } from "../js/dom.js";

const MARGIN = { top: 10, right: 14, bottom: 24 };
const DIGIT_WIDTH = 7.5;

export function chart(hands, seats, width) {
  const height = Math.min(280, Math.max(200, width * 0.35));
  const lines = seats.map(({ seat }) => [0, ...hands.map((hand) => hand.totals[seat])]);
  const levels = ticks(Math.min(-1, ...lines.flat()), Math.max(1, ...lines.flat()), 6);
  const left = 12 + DIGIT_WIDTH * Math.max(...levels.map((level) => signed(level).length));
  const x = scale(0, hands.length, left, width - MARGIN.right);
  const y = scale(levels[0], levels.at(-1), height - MARGIN.bottom, MARGIN.top);
  const label = `Running totals over ${hands.length} deals. The table below has every figure.`;
  return [
    svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
      levels.map((level) => [
        svg("path", { class: level ? "grid" : "zero", d: `M${left} ${y(level)}H${x(hands.length)}` }),
        svg("text", { x: left - 8, y: y(level) + 4, "text-anchor": "end" }, signed(level)),
      ]),
      ticks(0, hands.length, width / 70)
        .filter((number) => number > 0 && number <= hands.length)
        .map((number) => svg("text", { x: x(number), y: height - 4, "text-anchor": "middle" }, String(number))),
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

const scale = (low, high, from, to) => (value) =>
  Math.round(10 * (from + ((to - from) * (value - low)) / (high - low))) / 10;

/** Round numbers that cover the range, in about `most` steps or fewer. */
function ticks(low, high, most) {
  const rough = Math.max(1, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((size) => size * power).find((size) => size >= rough);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}
