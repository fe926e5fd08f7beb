// A text box with line numbers. A copy of the text lies unseen behind it and wraps as it does, so
// each number stays beside its line.

import { el, fill } from "../dom.js";

const MOST_NUMBERED = 2000; // far more than a record may have, and a huge paste stays quick

/** Returns the `node`, read(), write(text), mark(lines) and goTo(line). Lines count from 1. */
export function numberedBox(label, text, onEdit) {
  const box = el(
    "textarea",
    { name: "record", spellcheck: "false", autocapitalize: "off", autocorrect: "off" },
    text,
  );
  const copy = el("div", { "aria-hidden": "true" });
  const frame = el("div", { class: "numbered record" }, el("div", {}, copy, box));
  const lines = () => box.value.split("\n", MOST_NUMBERED);
  let marked = [];

  function draw() {
    box.ariaInvalid = marked.length > 0;
    const row = (line, place) =>
      el("div", { class: marked.includes(place + 1) && "marked", "data-line": place + 1 }, line);
    fill(copy, lines().map(row));
  }

  function edited() {
    // Once lines are added or removed, a mark would be on the wrong one.
    if (lines().length !== copy.children.length) marked = [];
    draw();
    onEdit?.(box.value);
  }

  function scrollTo(line) {
    frame.scrollTop = (copy.children[line - 1]?.offsetTop ?? 0) - frame.clientHeight / 3;
  }

  function mark(wanted) {
    marked = wanted;
    draw();
    if (marked.length > 0) scrollTo(marked[0]);
  }

  function goTo(line) {
    const end = lines().slice(0, line).join("\n").length;
    box.setSelectionRange(end, end);
    box.focus({ preventScroll: true });
    scrollTo(line);
  }

  function write(fresh) {
    box.value = fresh;
    marked = [];
    edited();
  }

  box.addEventListener("input", edited);
  draw();
  const node = el("label", { class: "field" }, el("span", {}, label), frame);
  return { node, read: () => box.value, write, mark, goTo };
}
