// What is not yet on the sheet, and the question that a refused hand raises.

import { el } from "../dom.js";
import { confirmed } from "../widgets.js";
import { counted } from "../words.js";
import { comingDeal } from "./deals.js";
import { handDialog } from "./dialog.js";
import { handForm } from "./hand-form.js";
import { wholeHandForm } from "./whole-hand.js";
import { described, describedRow } from "./words.js";

export function unsent(table) {
  const { outbox, names } = table;
  const entries = outbox.entries();
  if (outbox.refusal() && names) return question(table, entries[0], entries.length - 1);
  const [first, last] = [entries[0].number, entries.at(-1).number];
  const which = entries.length === 1 ? `Hand ${first} is` : `Hands ${first} to ${last} are`;
  const line = ({ number, hand }) => el("li", { value: number }, described(hand, names));
  return el(
    "details",
    { class: "notice" },
    el(
      "summary",
      {},
      `${which} not yet sent. `,
      el("span", {}, outbox.isStored() ? "Kept on this phone: go on scoring." : "Keep this page open, or it is lost."),
    ),
    names && el("ol", {}, entries.map(line)),
    el("p", {}, "This page keeps trying. The deal and the totals follow once the server answers."),
  );
}

const button = (label, onclick, style) => el("button", { type: "button", class: style, onclick }, label);

function question(table, entry, behind) {
  const theirs = !entry.replaces && table.sheet.hands[entry.number - 1];
  const isClash = theirs && table.outbox.refusal().status === 409;
  return el(
    "div",
    { class: "panel question stack" },
    isClash ? clash(table, entry, theirs) : refused(table, entry, theirs),
    behind > 0 && el("p", { class: "muted" }, `Waiting behind it: ${counted(behind, "more hand")}.`),
  );
}

function clash({ outbox, names, view }, { number, hand }, theirs) {
  const next = view.real_cards.next_hand;
  return [
    el("h2", {}, `Hand ${number} was entered already`),
    el("p", {}, el("b", {}, "On the sheet: "), describedRow(theirs, names)),
    el("p", {}, el("b", {}, "Yours: "), described(hand, names)),
    button("Keep the sheet's, and drop mine", () => outbox.settle(null), "primary"),
    button("Replace it with mine", () => outbox.settle({ replaces: true })),
    next !== null &&
      button(`Mine is another: add it as hand ${next}`, () => outbox.settle({ number: next }, next - number)),
  ];
}

function refused(table, entry, theirs) {
  const { outbox, names } = table;
  const next = table.view.real_cards.next_hand;
  const isAhead = next !== null && next < entry.number;
  const isOver = table.view.tournament_id && table.view.status === "finished" && next === null;
  const leavesGap = !theirs && !entry.replaces;
  const drop = async () =>
    (await confirmed(`Drop hand ${entry.number}? It will not be on the sheet.`, "Drop it")) &&
    outbox.settle(null, leavesGap ? -1 : 0);
  return [
    el("h2", {}, `Hand ${entry.number} was not taken`),
    el("p", {}, described(entry.hand, names)),
    el("p", { class: "problem" }, outbox.refusal().detail),
    isOver && el("p", {}, "Show this to the organiser, who can count it under “Correct totals”."),
    table.mayScore && !isOver && button("Change it", () => change(table, entry), "primary"),
    isAhead
      ? button(`Send it as hand ${next}`, () => outbox.settle({ number: next }, next - entry.number))
      : button("Try again", () => outbox.settle({})),
    button("Drop it", drop),
  ];
}

function change(table, { number, hand }) {
  handDialog(`Change hand ${number}`, (close) => {
    const save = (changed) => {
      close();
      table.outbox.settle({ hand: changed });
    };
    if (hand.record || hand.notation) return [wholeHandForm(save, hand), button("Cancel", close)];
    return handForm(comingDeal(table, number), hand, { label: "Change", save, cancel: close, more: [] }).node;
  });
}
