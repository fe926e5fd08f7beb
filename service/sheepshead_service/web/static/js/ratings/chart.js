// A rating over the hands that made it, with its interval as a band.

import { el, svg } from "../dom.js";
import { axes } from "../draw/axes.js";
import { counted, dayAndTime } from "../words.js";
import { ends, likelyRange, ratingText } from "./words.js";

const FINEST = 0.05;

const inWords = (point) =>
  `${ratingText(point.rating)} after ${counted(point.hands, "hand")}, likely ${likelyRange(point)}`;

export function ratingChart(points, width) {
  const last = points.at(-1);
  const reach = [-FINEST, FINEST, ...points.flatMap(ends)];
  const { x, y, plot } = axes(width, Math.max(1, last.hands), reach, ratingText, FINEST);
  const along = (value) => points.map((point) => `${x(point.hands)},${y(value(point))}`);
  const [lows, highs] = [0, 1].map((side) => along((point) => ends(point)[side]));
  const course = points.length > 1 ? `from ${inWords(points[0])}, to ${inWords(last)}` : inWords(last);
  return plot(
    `The rating over hands played: ${course}.`,
    svg("polygon", { class: "band", points: [...highs, ...lows.reverse()] }),
    // One table makes no band, so the present interval is drawn by itself too.
    svg("path", { class: "spread", d: `M${x(last.hands)} ${ends(last).map(y).join("V")}` }),
    svg("polyline", { class: "course", points: along((point) => point.rating) }),
    svg("circle", { class: "estimate", cx: x(last.hands), cy: y(last.rating), r: 4 }),
  );
}

export function pointsTable(points) {
  const row = (tag, [when, ...numbers]) =>
    el("tr", {}, el(tag, { class: "wide" }, when), numbers.map((each) => el(tag, { class: "number" }, each)));
  const figures = (point) =>
    row("td", [dayAndTime(point.at), point.hands, ratingText(point.rating), likelyRange(point)]);
  return el(
    "details",
    {},
    el("summary", {}, "The chart as figures"),
    el(
      "table",
      {},
      el("thead", {}, row("th", ["When", "Hands", "Rating", "Likely range"])),
      el("tbody", {}, points.map(figures).reverse()),
    ),
  );
}
