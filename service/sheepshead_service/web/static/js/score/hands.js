// The hands so far: the last with its payment explained, and all of them to correct.

import { Problem } from "../api.js";
import { amount, el, fill, nameTag } from "../dom.js";
import { attempt, field, problemBox, tick } from "../widgets.js";
import { counted } from "../words.js";
import { FEWEST, FEWEST_WITH_PARTNER, pastDeal } from "./deals.js";
import { handDialog } from "./dialog.js";
import { handForm } from "./hand-form.js";
import { wholeHandForm } from "./whole-hand.js";
import { describedRow } from "./words.js";

const MOST_REASON = 200;

export function lastHand(table) {
  const { sheet, view } = table;
  const { present, totals } = view.real_cards;
  const row = sheet.hands.at(-1);
  const line = ({ seat, name, score }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, nameTag(name), !present.includes(seat) && el("small", { class: "muted" }, " (left)")),
      row && el("td", { class: "number" }, row.playing.includes(seat) && amount(row.payments[seat])),
      el("td", { class: "number total" }, amount(score)),
    );
  const heading = (words, kind) => el("th", { scope: "col", class: kind }, words);
  const played = view.hand_count ? `${view.hands_played} of ${counted(view.hand_count, "hand")} played` : "";
  return [
    row && [
      el("div", { class: "line" }, el("h2", {}, `Hand ${row.number}`, changed(row)), actions(table, row, "Correct the last hand")),
      el("p", { class: "small" }, row.entry ? row.explanation.join(" ") : "It was struck out, and nobody pays."),
    ],
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, heading(played || "Player"), row && heading("Paid", "number"), heading("Total", "number"))),
      el("tbody", {}, sheet.seats.map(line)),
    ),
    totals.length > 0 && el("p", { class: "muted small" }, "The host entered these totals."),
  ];
}

export function allHands(table) {
  const line = (row) =>
    el(
      "li",
      {},
      el("b", {}, String(row.number)),
      el("div", {}, el("span", { class: "small" }, describedRow(row, table.names), changed(row))),
      actions(table, row, `Correct hand ${row.number}`),
    );
  return el("ul", { class: "listing" }, table.sheet.hands.map(line).reverse());
}

const changed = ({ corrections, entry }) =>
  entry && corrections.length > 0 && [" ", el("span", { class: "tag" }, "Corrected")];

function actions(table, row, label) {
  const replay = `/tables/${table.view.id}/hands/${row.number}`;
  const mayCorrect = table.mayScore && table.view.real_cards.totals.length === 0;
  const onclick = () => correct(table, row);
  return el(
    "span",
    { class: "row" },
    row.replay_url !== "" && el("a", { class: "button small", href: replay }, "Replay"),
    mayCorrect && el("button", { class: "small", "aria-label": label, "data-key": label, onclick }, "Correct"),
  );
}

function correct(table, row) {
  handDialog(`Correct hand ${row.number}`, (close) => {
    const reason = el("input", { maxlength: MOST_REASON, placeholder: "It shows on the sheet" });
    let present = row.present;
    const save = async (hand) => {
      if (present.length < FEWEST) throw new Problem({ detail: `It takes ${FEWEST} to play. Tick who was at the table.` });
      await table.change("POST", `hands/${row.number}/corrections`, { ...hand, present, reason: reason.value.trim() || undefined });
      close();
    };
    const problem = problemBox();
    const strike = attempt(() => save({ kind: "void" }), (detail) => fill(problem, detail));
    const more = el(
      "div",
      { class: "stack" },
      field("Reason", reason),
      row.entry && el("button", { type: "button", onclick: strike }, "Strike this hand out"),
      problem,
    );
    // Only the keeper changes an answer, so ticking a player off and on again loses none.
    let answers = { ...row.entry, ...(present.length < FEWEST_WITH_PARTNER && { partner: undefined }) };
    const place = el("div");
    const reseat = (seats) => {
      present = seats;
      const form = handForm(pastDeal(table, row, present), answers, { label: "Correction", save, cancel: close, more });
      form.node.addEventListener("input", () => (answers = form.draft() ?? {}));
      fill(place, form.node);
    };
    reseat(present);
    return [
      place,
      playersHaveChanged(table) && whoWasThere(table.names, row.present, reseat),
      el("details", {}, el("summary", {}, "Or enter it whole"), wholeHandForm(save)),
    ];
  });
}

const playersHaveChanged = ({ sheet, view, names }) =>
  [...sheet.hands, view.real_cards].some(({ present }) => present.length < names.length);

/** For a hand that was entered after someone had come or gone. */
function whoWasThere(names, present, onChange) {
  const seats = [...new Set([...present, ...names.keys()])];
  const boxes = seats.map((seat) => el("input", { type: "checkbox", checked: present.includes(seat) }));
  const onchange = () => onChange(seats.filter((_, place) => boxes[place].checked));
  const ticks = seats.map((seat, place) => tick(nameTag(names[seat]), boxes[place]));
  return el("details", { onchange }, el("summary", {}, "Who was at the table"), ticks);
}
