// A list that the API gives a page at a time.

import { get } from "./api.js";
import { el, fill, refill } from "./dom.js";
import { attempt } from "./widgets.js";

/**
 * Returns refresh(), which draws as many pages as have been asked for and gives their rows.
 * `kind` is the reply's field that has them.
 */
export function pagedList(node, path, { kind, draw, query, limit = 10, wanted = () => true }) {
  let pages = 1;
  const more = attempt(
    () => refresh((pages += 1)),
    (detail) => fill(node, detail),
  );

  async function refresh() {
    let [rows, cursor] = [[], undefined];
    for (let page = 0; page < pages && cursor !== null; ) {
      const reply = await get(path, { ...query, cursor, limit });
      [rows, cursor] = [[...rows, ...reply[kind].filter(wanted)], reply.next];
      if (reply[kind].length === 0 || reply[kind].some(wanted)) page += 1;
    }
    // A table's version moves with every card, and nothing that is drawn does.
    refill(node, [rows.map((row) => ({ ...row, version: 0 })), cursor], () => [
      draw(rows),
      cursor && el("button", { class: "small", onclick: more, "data-key": "more" }, "Show more"),
    ]);
    return rows;
  }

  return refresh;
}
