// QR codes, which the server works out and the page draws.

import { post } from "./api.js";
import { svg } from "./dom.js";

/** An SVG as wide as its box. It is black on white whatever the page, since cameras need that. */
export async function qrCode(text, label) {
  const { rows } = await post("/v1/qr-codes", { text });
  const size = rows.length;
  const bars = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1H${x}z`),
  );
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label, "shape-rendering": "crispEdges" },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: bars.join(""), fill: "#000" }),
  );
}
