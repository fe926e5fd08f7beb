// A hand with all its cards, pasted as it was typed or as a record.

import { Problem } from "../api.js";
import { el } from "../dom.js";
import { field, form } from "../widgets.js";

const MOST_LETTERS = 20_000;

function handIn(text) {
  if (text.length > MOST_LETTERS)
    throw new Problem({ detail: `That is too long for one hand: the most is ${MOST_LETTERS} letters.` });
  if (!text.trimStart().startsWith("{")) return { notation: text };
  try {
    return { record: JSON.parse(text) };
  } catch {
    throw new Problem({ detail: "That record is damaged or cut short. Copy all of it again." });
  }
}

export function wholeHandForm(save, hand = {}) {
  const text = el("textarea", { rows: 8, required: true, spellcheck: "false", autocapitalize: "off" });
  text.value = hand.notation ?? (hand.record ? JSON.stringify(hand.record) : "");
  const tapItIn = el("a", { href: "/replay", target: "_blank" }, "Check a hand");
  return form(
    { class: "stack" },
    () => save(handIn(text.value)),
    field("A typed hand or a record", text),
    el("small", { class: "muted" }, tapItIn, " has an example, and lets you tap the cards in."),
    el("button", { class: "primary" }, "Enter it"),
  );
}
