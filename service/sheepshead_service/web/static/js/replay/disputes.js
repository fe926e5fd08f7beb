// A hand's disputes: each complaint with its audit and rulings, and the forms to add to them.

import { post } from "../api.js";
import { el, nameTag } from "../dom.js";
import { payments } from "../draw/result.js";
import { field, form, select } from "../widgets.js";
import { dayAndTime, prose } from "../words.js";

const RULINGS = {
  stand: ["Let it stand", "The host let the hand stand"],
  void: ["Void the hand", "The host voided the hand"],
  adjust: ["Set other payments", "The host set other payments"],
};

const quoted = (text) => text && el("blockquote", { dir: "auto" }, text);
const reasonBox = (required) =>
  el("textarea", { name: "reason", rows: 3, maxlength: 1000, required });

export const rulingText = ({ ruling, reason, payments: paid, at }, names) => [
  el(
    "p",
    {},
    el("strong", {}, RULINGS[ruling]?.[1] ?? ruling),
    " ",
    el("span", { class: "muted small" }, dayAndTime(at)),
  ),
  quoted(reason),
  ruling === "adjust" && payments(paid, names),
];

export function disputeCard(dispute, names) {
  const { name, at, reason, audit, rulings } = dispute;
  const verdict =
    audit &&
    el(
      "span",
      { class: ["tag", audit.holds ? "good" : "bad"] },
      audit.holds ? "Audit: in order" : "Audit: a fault",
    );
  return [
    el("h2", {}, nameTag(name), " disputes this hand"),
    el("p", { class: "muted small" }, dayAndTime(at)),
    quoted(reason),
    el(
      "p",
      {},
      audit ? [verdict, " ", prose(audit.finding, names)] : "The referee is auditing the hand…",
    ),
    rulings.map((ruling) => el("div", { class: "ruling" }, rulingText(ruling, names))),
    rulings.length === 0 && el("p", { class: "muted" }, "The host has not ruled yet."),
  ];
}

export function rulingForm(source, dispute, { replay, names }, done) {
  const kind = select(
    { name: "ruling" },
    Object.entries(RULINGS).map(([value, [label]]) => [value, label]),
  );
  const reason = reasonBox(false);
  const standing = replay.ruling?.payments ?? replay.verdict.result?.payments;
  const amounts = names.map((_, seat) =>
    el("input", { type: "number", required: true, value: standing?.[seat] ?? 0 }),
  );
  const adjust = el(
    "fieldset",
    { hidden: true, disabled: true },
    el("legend", {}, "Payments, summing to zero"),
    amounts.map((input, seat) => field(nameTag(names[seat]), input)),
  );
  kind.addEventListener(
    "change",
    () => (adjust.hidden = adjust.disabled = kind.value !== "adjust"),
  );
  const submit = async () => {
    await post(`/v1/tables/${source.tableId}/disputes/${dispute.number}/rulings`, {
      ruling: kind.value,
      ...(reason.value.trim() && { reason: reason.value }),
      ...(!adjust.hidden && { payments: amounts.map((input) => input.valueAsNumber) }),
    });
    await done();
  };
  const fields = form(
    { class: "stack" },
    submit,
    field("Your ruling", kind),
    adjust,
    field("Reason (optional)", reason),
    el("button", { class: "primary" }, "Rule"),
  );
  return dispute.rulings.length === 0
    ? fields
    : el("details", {}, el("summary", {}, "Rule again"), fields);
}

export function disputeForm(source, done) {
  const reason = reasonBox(true);
  const submit = async () => {
    await post(`/v1/tables/${source.tableId}/hands/${source.number}/disputes`, {
      reason: reason.value,
    });
    reason.value = "";
    await done();
  };
  return form(
    { class: "stack" },
    submit,
    field("What went wrong?", reason),
    el("button", {}, "Dispute this hand"),
  );
}
