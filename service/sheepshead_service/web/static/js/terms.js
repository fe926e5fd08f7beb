// Letting any word of the game be tapped for its meaning, wherever a page writes it.

import { el, fill } from "./dom.js";
import { GLOSSARY } from "./glossary.js";

const WORDS = new RegExp(`\\b(?:${GLOSSARY.map(({ forms }) => `(${forms})`).join("|")})\\b`, "gi");
/** Controls have a use of their own, and users' text is not ours to explain. */
const LEFT_ALONE =
  "a, button, select, summary, textarea, pre, svg, dialog, dt.defined, " +
  ".name, blockquote, q, .card, .unseen, .explained, .term";
const MARGIN_PX = 8;

const meaning = el("div", { class: "panel meaning", role: "status", hidden: true });

/** Marks the words on the page now, and in whatever is drawn later. */
export function explainTerms() {
  document.body.append(meaning);
  markWithin(document.body);
  new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(markWithin)))
    .observe(document.body, { childList: true, subtree: true });
  addEventListener("click", ({ target }) => target.closest(".term") || hide());
  addEventListener("keydown", hide);
  addEventListener("scroll", hide);
}

/** The marked words take no focus, since there are so many. This is the keyboard's way to them. */
export const glossaryList = () =>
  GLOSSARY.toSorted((a, b) => a.name.localeCompare(b.name)).map((term) => [
    el("dt", { class: "defined" }, term.name),
    el("dd", {}, term.meaning),
  ]);

function markWithin(node) {
  if (node instanceof Text) {
    if (node.parentElement && isOurs(node.parentElement)) mark(node);
  } else if (node instanceof Element && !node.matches(LEFT_ALONE)) {
    [...node.childNodes].forEach(markWithin);
  }
}

/** A label's help may be tapped, but a tap on the label itself is for its field. */
const isOurs = (element) => !element.closest(LEFT_ALONE) && element.closest("label, small")?.localName !== "label";

/** Each term once, or a sentence would be all dots. */
function mark(text) {
  const [parts, seen] = [[], new Set()];
  let end = 0;
  for (const found of text.data.matchAll(WORDS)) {
    const term = GLOSSARY[found.indexOf(found[0], 1) - 1];
    if (seen.has(term)) continue;
    seen.add(term);
    const word = el("span", { class: "term", onclick: (event) => show(term, event) }, found[0]);
    parts.push(text.data.slice(end, found.index), word);
    end = found.index + found[0].length;
  }
  if (end > 0) text.replaceWith(el("span", { class: "explained" }, parts, text.data.slice(end)));
}

function show({ name, meaning: words }, event) {
  event.preventDefault(); // within a label, it would tick the box
  const word = event.target;
  const isInside = meaning.contains(word);
  const { left, right, top, bottom } = word.getBoundingClientRect();
  fill(meaning, el("dl", {}, el("dt", { class: "defined" }, name), el("dd", {}, words))).hidden = false;
  const [width, height] = [meaning.offsetWidth, meaning.offsetHeight];
  const within = (wanted, room) => `${Math.max(MARGIN_PX, Math.min(wanted, room - MARGIN_PX))}px`;
  // Above the word if there is room, which keeps it off the player's cards.
  const beside = top > height + 2 * MARGIN_PX ? top - height - MARGIN_PX : bottom + MARGIN_PX;
  if (!isInside) meaning.style.left = within((left + right - width) / 2, document.body.clientWidth - width);
  meaning.style.top = within(isInside ? meaning.offsetTop : beside, innerHeight - height);
}

function hide() {
  meaning.hidden = true;
}
