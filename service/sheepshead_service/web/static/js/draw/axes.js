// The frame of a chart that runs over hands.

import { svg } from "../dom.js";

const MARGIN = { top: 10, right: 14, bottom: 24 };
const DIGIT_WIDTH = 7.5;

/**
 * Returns the scales x(hand) and y(value), and plot(label, ...marks), which draws the picture.
 * Its levels cover `values`, are at least `finest` apart, and are written by `written`.
 */
export function axes(width, hands, values, written, finest = 1) {
  const height = Math.min(280, Math.max(200, width * 0.35));
  const levels = ticks(Math.min(...values), Math.max(...values), 6, finest);
  const left = 12 + DIGIT_WIDTH * Math.max(...levels.map((level) => written(level).length));
  const x = scale(0, hands, left, width - MARGIN.right);
  const y = scale(levels[0], levels.at(-1), height - MARGIN.bottom, MARGIN.top);
  const plot = (label, ...marks) =>
    svg(
      "svg",
      { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
      levels.map((level) => [
        svg("path", { class: level ? "grid" : "zero", d: `M${left} ${y(level)}H${x(hands)}` }),
        svg("text", { x: left - 8, y: y(level) + 4, "text-anchor": "end" }, written(level)),
      ]),
      ticks(0, hands, width / 70, 1)
        .filter((number) => number > 0 && number <= hands)
        .map((number) => svg("text", { x: x(number), y: height - 4, "text-anchor": "middle" }, String(number))),
      marks,
    );
  return { x, y, plot };
}

export const scale = (low, high, from, to) => (value) =>
  Math.round(10 * (from + ((to - from) * (value - low)) / (high - low))) / 10;

/** Round numbers that cover the range, in about `most` steps or fewer. */
function ticks(low, high, most, finest) {
  const rough = Math.max(finest, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((size) => size * power).find((size) => size >= rough);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}
