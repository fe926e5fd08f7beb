// The face of a card, drawn on a 100 × 140 grid. No font is trusted with a suit.

import { svg } from "../dom.js";
import { rankMark } from "../words.js";

const SUITS = {
  H: "M0 10C-3 5-10 1-10-4a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2C10 1 3 5 0 10Z",
  D: "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11Z",
  S: "M0-11C3-6 9.5-3 9.5 2a4.6 4.6 0 0 1-8.4 2.6Q1.3 8.5 4 10.5H-4q2.7-2 2.9-5.9A4.6 4.6 0 0 1-9.5 2C-9.5-3-3-6 0-11Z",
  C: "M-2.6-1.9A4.8 4.8 0 1 1 2.6-1.9 4.8 4.8 0 1 1 1.1 4Q1.3 8.5 4 10.5H-4Q-1.3 8.5-1.1 4A4.8 4.8 0 1 1-2.6-1.9Z",
};

const pairs = (...rows) =>
  rows.flatMap((y) => [
    [36, y],
    [64, y],
  ]);
const PIPS = {
  7: [...pairs(30, 70, 110), [50, 50]],
  8: [...pairs(30, 70, 110), [50, 50], [50, 90]],
  9: [...pairs(23, 53, 87, 117), [50, 70]],
  T: [...pairs(23, 55, 85, 117), [50, 39], [50, 101]],
};

// Each figure is the top half of a court card, as [paint, path] from back to front.
const ROBE = [
  ["robe", "M26 70V61q2-9 16-11h16q14 2 16 11v9Z"],
  ["trim", "M31 70V56l4-3v17ZM69 70V56l-4-3v17Z"],
];
const HEAD = [
  ["skin", "M41.5 31h17v8q0 11-8.5 11t-8.5-11Z"],
  ["line", "M44 36.5q1.8-1.4 3.6 0M52.4 36.5q1.8-1.4 3.6 0M50 37l-1 5h1.8"],
  ["eye", "M45.8 37.4v.1M54.2 37.4v.1"],
];
const COURTS = {
  K: [
    ...ROBE,
    ["white", "M38 51l12 19 12-19-4-2H42Z"],
    ["grey", "M39 30h22q1 12 4 17-4 4-9 1H44q-5 3-9-1 3-5 4-17Z"],
    ...HEAD,
    ["grey", "M41.5 41q3 5 8.5 2 5.5 3 8.5-2Q59 54 50 60q-9-6-8.5-19Z"],
    ["lips", "M48 46.5h4"],
    ["trim", "M39 31l-3-14 7.5 6L50 15.5l6.5 7.5 7.5-6-3 14Z"],
    ["robe", "M39 28h22v3.5H39Z"],
  ],
  Q: [
    ["hair", "M39 28h22q5 10 4 16t3 11H32q4-5 3-11t4-16Z"],
    ...ROBE,
    ["skin", "M46 47h8l5 4q-2 9-9 11-7-2-9-11Z"],
    ["trim", "M41 51q2 8 9 10 7-2 9-10l3 1q-2 10-12 14-10-4-12-14Z"],
    ...HEAD,
    ["hair", "M40 29h20v9q-7-1-10-7-3 6-10 7Z"],
    ["lips", "M48 45q2 1.5 4 0"],
    ["trim", "M40 29l-3-9 6 4 1.5-7 3.5 5.5 2-7 2 7 3.5-5.5 1.5 7 6-4-3 9q-10-2-20 0Z"],
  ],
  J: [
    ...ROBE,
    ["trim", "M47 54h6v16h-6Z"],
    ["hair", "M39 29h22q0 10 3 14-2 5-7 3H43q-5 2-7-3 3-4 3-14Z"],
    ["white", "M42 48h16l3 6-8 2-3-4-3 4-8-2Z"],
    ...HEAD,
    ["lips", "M47.5 45q2.5 1.2 5 0"],
    ["white", "M55 25q3-10 16-9-2 9-14 11Z"],
    ["robe", "M39 31q-7-5-1-9t20-1q8 4 3 10Z"],
    ["trim", "M39 28.5h22V32H39Z"],
  ],
};

const TURNED = "rotate(180 50 70)";
const faces = new Map();

export function face(card) {
  if (!faces.has(card)) faces.set(card, paint(card));
  return faces.get(card).cloneNode(true);
}

/** The styles show the `full` face, or on a card too small for that, the `bold` one. */
function paint(card) {
  const [rank, suit] = card;
  const index = () => [
    svg(
      "text",
      { x: 14, y: 26, textLength: rank === "T" && 22, lengthAdjust: "spacingAndGlyphs" },
      rankMark(card),
    ),
    pip(suit, 14, 40, 0.78),
  ];
  const full = svg("g", { class: "full" }, middle(rank, suit), bothWays(index));
  const bold = svg(
    "g",
    { class: "bold" },
    svg("g", { transform: "scale(1.7)" }, index()),
    pip(suit, 76, 112, 1.7),
  );
  return svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, full, bold);
}

function middle(rank, suit) {
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => pip(suit, x, y, y > 70 ? -0.84 : 0.84));
  if (rank === "A") return pip(suit, 50, 70, 2.3);
  const figure = () => COURTS[rank].map(([paintWith, d]) => svg("path", { class: paintWith, d }));
  const frame = svg("rect", { class: "frame", x: 26, y: 12, width: 48, height: 116, rx: 3 });
  const badge = svg("circle", { class: "white", cx: 50, cy: 70, r: 7.5 });
  return [svg("g", { class: "court" }, frame, bothWays(figure), badge), pip(suit, 50, 70, 0.48)];
}

const bothWays = (draw) => [draw(), svg("g", { transform: TURNED }, draw())];
const pip = (suit, x, y, size) =>
  svg("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${size})` });
