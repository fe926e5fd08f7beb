// How a hand swung: where it was heading after each card, with all cards open.

import { el, nameTag, signed, svg } from "../dom.js";

const [WIDTH, HEIGHT] = [320, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, WIDTH - 8, 10, HEIGHT - 22];
const POINTS = { low: 0, high: 120, divide: 60.5, ticks: [0, 30, 61, 91, 120] };

/** Returns { node, mark(step) }. A swing's `step` is an action's, so the replay's is one more. */
export function swingChart(review, names, goTo) {
  const { swings } = review;
  const { title, scale, lines, label } = plotted(review, names);
  const x = (place) => LEFT + ((RIGHT - LEFT) * place) / Math.max(1, swings.length - 1);
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * (value - scale.low)) / (scale.high - scale.low);
  const placeOf = (step) => swings.findIndex((swing) => swing.step === step);
  const across = (value, kind) =>
    svg("line", { class: kind, x1: LEFT, x2: RIGHT, y1: y(value), y2: y(value) });
  const cursor = svg("line", { class: "cursor", y1: TOP, y2: BOTTOM });

  const tricks = [...new Set(swings.map((swing) => swing.trick))].filter(Boolean).map((trick) => {
    const [from, to] = [
      swings.findIndex((swing) => swing.trick === trick) - 1,
      swings.findLastIndex((swing) => swing.trick === trick),
    ];
    return [
      trick % 2 === 1 &&
        svg("rect", {
          class: "band",
          x: x(from),
          y: TOP,
          width: x(to) - x(from),
          height: BOTTOM - TOP,
        }),
      svg("text", { x: x((from + to) / 2), y: HEIGHT - 7, "text-anchor": "middle" }, trick),
    ];
  });
  const dot = ({ step, seat }, kind, r) => {
    const line = lines.length > 1 ? lines[seat] : lines[0];
    return (
      placeOf(step) >= 0 &&
      svg("circle", { class: kind, cx: x(placeOf(step)), cy: y(line.values[placeOf(step)]), r })
    );
  };
  const span = x(1) - x(0);
  const targets = swings.map((swing, place) =>
    svg(
      "rect",
      {
        class: "target",
        x: x(place) - span / 2,
        y: 0,
        width: span,
        height: HEIGHT,
        onclick: () => goTo(swing.step + 1),
      },
      lines.length === 1 && svg("title", {}, label(lines[0].values[place])),
    ),
  );
  const course =
    lines.length === 1
      ? `: from ${label(lines[0].values[0])} to ${label(lines[0].values.at(-1))}`
      : "";

  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title + course },
    tricks,
    scale.ticks.map((value) => [
      across(value, "rule"),
      svg("text", { x: LEFT - 5, y: y(value) + 3.5, "text-anchor": "end" }, label(value)),
    ]),
    across(scale.divide, "divide"),
    lines.map(({ values, hue }) =>
      svg("polyline", {
        class: "course",
        "--hue": hue,
        points: values.map((value, place) => `${x(place)},${y(value)}`).join(" "),
      }),
    ),
    cursor,
    review.decisions
      .filter((decision) => decision.mistake)
      .map((decision) => dot(decision, "mistake", 3.5)),
    review.turning_point && dot(review.turning_point, "turning", 7),
    targets,
  );
  const key = (kind, words, hue) => el("span", { class: `key ${kind}`, "--hue": hue }, words);
  const legend = [
    lines.length > 1 && lines.map(({ seat, hue }) => key("course", nameTag(names[seat]), hue)),
    review.turning_point && key("turning", "turning point"),
    review.decisions.some((decision) => decision.mistake && decision.trick) &&
      key("mistake", "mistake"),
  ];

  return {
    node: el(
      "figure",
      { class: "chart" },
      el("figcaption", { class: "muted small" }, title),
      picture,
      el("p", { class: "legend" }, legend),
    ),
    mark(step) {
      const place = placeOf(step - 1);
      cursor.setAttribute("transform", `translate(${x(place)} 0)`);
      cursor.setAttribute("visibility", place < 0 ? "hidden" : "visible");
    },
  };
}

/** Points where every position was solved; else the picker's payment; else everyone's. */
function plotted({ swings, picker }, names) {
  if (swings.every((swing) => swing.picking_points !== null)) {
    const lines = [{ values: swings.map((swing) => swing.picking_points), hue: 42 }];
    return {
      title: "The picking side’s points with best play, trick by trick",
      scale: POINTS,
      lines,
      label: String,
    };
  }
  const seats = picker === null ? [...names.keys()] : [picker];
  const lines = seats.map((seat, place) => ({
    seat,
    values: swings.map((swing) => swing.payments[seat]),
    hue: 42 + 52 * place,
  }));
  const most = Math.ceil(Math.max(1, ...lines.flatMap((line) => line.values.map(Math.abs))));
  const title = `${picker === null ? "Each seat’s" : "The picker’s"} likely payment in units, trick by trick`;
  return {
    title,
    scale: { low: -most, high: most, divide: 0, ticks: [-most, 0, most] },
    lines,
    label: signed,
  };
}
