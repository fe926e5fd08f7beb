// The form for one hand: the next, or one that is being corrected.

import { Problem } from "../api.js";
import { el, fill, nameTag } from "../dom.js";
import { shortNames } from "../short-names.js";
import { attempt, problemBox, select } from "../widgets.js";
import { counted, listed } from "../words.js";
import { choices } from "./choices.js";
import { pickedQuestions, unpickedQuestions } from "./questions.js";

const NAME_LETTERS = 16;

/**
 * `deal` is { title, names, present, dealer, playing, doublers, rules, allPass }. Its dealer is
 * null if the server has yet to say. `hand` fills the form, and save(hand) may throw a Problem.
 * Returns the `node`, and draft(), which gives the answers so far, or null if there are none.
 */
export function handForm(deal, hand, { label, save, cancel, more }) {
  const { names, present, rules } = deal;
  const short = shortNames(present.map((seat) => names[seat]), NAME_LETTERS);
  const nameOf = (seat) => short.get(names[seat]);
  const kinds = [...deal.allPass, ...(rules.misdeal && rules.misdeal !== "off" ? ["misdeal"] : [])];
  const dealer = select(
    { name: "dealer", "aria-label": "Dealer", onchange: () => ask(read()) },
    [...(deal.dealer === null ? [["", deal.unknownDealer ?? "Next in turn"]] : []), ...present.map((seat) => [seat, nameOf(seat)])],
    present.includes(hand.dealer) ? hand.dealer : deal.dealer,
  );
  const otherDealer = () => (dealer.value === String(deal.dealer ?? "") ? undefined : Number(dealer.value));
  const facts = el("p", { class: "facts" });
  const questions = el("div");
  const refusal = problemBox();
  const button = el("button", { class: "primary" }, "Save");
  const leave = el("button", { type: "button", onclick: cancel }, "Cancel");
  const foot = el("div", { class: "foot" }, refusal, el("div", { class: "pair" }, button, leave));
  let picker, picked, unpicked;

  function ask(answers) {
    // Who sits out is for the server to say, so under another dealer everyone is offered.
    const known = deal.dealer !== null && otherDealer() === undefined;
    const seats = present.filter((seat) => !known || deal.playing.includes(seat)); // so no button moves
    const people = seats.map((seat) => ({ value: seat, label: names[seat], shown: nameOf(seat) }));
    const nobody = kinds.length > 0 ? [{ value: null, label: "No picker", style: "other" }] : [];
    picker = choices("picker", "Picker", [...people, ...nobody]);
    picked = pickedQuestions(people, rules);
    unpicked = unpickedQuestions(people, kinds);
    picker.choose(kinds.includes(answers.kind) ? null : answers.picker);
    picked.write(picker.value() === null ? {} : answers);
    unpicked.write(answers);
    fill(questions, picker.node, picked.node, unpicked.node);
    const out = present.filter((seat) => !seats.includes(seat)).map((seat) => nameTag(nameOf(seat)));
    fill(
      facts,
      deal.isExtra && el("span", { class: "tag gold" }, "That was the last hand. Keep this page open until all are sent"),
      deal.doublers > 0 && el("span", { class: "tag gold" }, counted(deal.doublers, "doubler")),
      deal.doublersLater > 0 && el("span", { class: "tag" }, `${deal.doublersLater} more to come`),
      out.length > 0 && el("span", {}, listed(out), out.length > 1 ? " sit out" : " sits out"),
    );
    show();
  }

  const asked = () => (picker.value() === null ? unpicked : picked);

  function show() {
    const begun = picker.value() !== undefined;
    for (const each of [picked, unpicked]) each.node.hidden = !begun || each !== asked();
    asked().show(picker.value());
    foot.hidden = !begun && !more;
    fill(refusal);
  }

  function read() {
    const answers = picker.value() === undefined ? {} : { picker: picker.value() ?? undefined, ...asked().read() };
    return { ...answers, dealer: otherDealer() };
  }

  async function submit() {
    fill(refusal);
    if (picker.value() === undefined) throw new Problem({ detail: "Choose the picker." });
    asked().check(read());
    fill(button, "Saving…");
    questions.inert = leave.disabled = dealer.disabled = true;
    try {
      await save(read());
    } finally {
      fill(button, "Save");
      questions.inert = leave.disabled = dealer.disabled = false;
    }
  }

  const onsubmit = attempt(submit, (detail) => fill(refusal, detail));
  const node = el(
    "form",
    { class: "hand-form", "aria-label": label, onsubmit },
    el("div", { class: "deal" }, el("h2", {}, deal.title), el("label", {}, "Dealer", dealer)),
    facts,
    questions,
    more,
    foot,
  );
  questions.addEventListener("input", show);
  ask(hand);
  const draft = () => (picker.value() === undefined && otherDealer() === undefined ? null : read());
  return { node, draft };
}
