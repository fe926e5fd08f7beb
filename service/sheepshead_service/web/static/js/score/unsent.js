// What is not yet on the sheet, and the question that a refused hand raises.

import { el, nameTag } from "../dom.js";
import { confirmed } from "../widgets.js";
import { listed } from "../words.js";
import { FEWEST, comingDeal } from "./deals.js";
import { handDialog } from "./dialog.js";
import { handForm } from "./hand-form.js";
import { wholeHandForm } from "./whole-hand.js";
import { described, describedRow } from "./words.js";

export function unsent(table) {
  const { outbox, names } = table;
  const entries = outbox.entries();
  if (outbox.refusal() && names) return question(table, entries);
  const [first, last] = [entries[0].number, entries.at(-1).number];
  const which = entries.length === 1 ? `Hand ${first} is` : `Hands ${first} to ${last} are`;
  return el(
    "details",
    { class: "notice" },
    el(
      "summary",
      {},
      `${which} not yet sent. `,
      el("span", {}, outbox.isStored() ? "Kept on this phone: go on scoring." : "Keep this page open, or it is lost."),
    ),
    names && listOf(entries, names),
    el("p", {}, "This page keeps trying. The deal and the totals follow once the server answers."),
  );
}

const button = (label, onclick, style) => el("button", { type: "button", class: style, onclick }, label);

const listOf = (entries, names) =>
  el("ol", {}, entries.map(({ number, hand }) => el("li", { value: number }, described(hand, names))));

function question(table, [entry, ...behind]) {
  const theirs = !entry.replaces && table.sheet.hands[entry.number - 1];
  const isClash = theirs && table.outbox.refusal().status === 409;
  const ask = isClash ? clash : table.outbox.refusal().code === "players_changed" ? whoPlayed : refused;
  return el(
    "div",
    { class: "panel question stack" },
    ask(table, entry, theirs),
    behind.length > 0 && el("div", { class: "muted" }, "Waiting behind it:", listOf(behind, table.names)),
  );
}

function whoPlayed(table, entry) {
  const { outbox, names, view, sheet } = table;
  const others = (entry.replaces ? sheet.hands[entry.number - 1] : view.real_cards).present;
  const answer = (when, present, style) => {
    const label = el("span", {}, `As ${when}: `, listed(present.map((seat) => nameTag(names[seat]))));
    return button(label, () => outbox.settle({ present }), style);
  };
  return [
    el("h2", {}, `Who was at the table for hand ${entry.number}?`),
    el("p", {}, described(entry.hand, names)),
    el("p", {}, "The players have changed since you entered it, and that changes what it pays."),
    answer("before", entry.hand.present, "primary"),
    others.length >= FEWEST && answer(entry.replaces ? "on the sheet" : "now", others),
  ];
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
      : button(entry.present ? "Choose the players again" : "Try again", () => outbox.settle({ present: undefined })),
    button("Drop it", drop),
  ];
}

function change(table, { number, hand, present = hand.present }) {
  const deal = comingDeal(table, number, present);
  handDialog(`Change hand ${number}`, (close) => {
    const save = (changed) => {
      close();
      table.outbox.settle({ hand: { ...changed, present: hand.present } });
    };
    if (hand.record || hand.notation) return [wholeHandForm(save, hand), button("Cancel", close)];
    return handForm(deal, hand, { label: "Change", save, cancel: close, more: [] }).node;
  });
}
