// A hand's disputes: each complaint with its audit and rulings, and the forms to add to them.

import { post } from "../api.js";
import { el, nameTag } from "../dom.js";
import { NO_RULINGS, quoted, rulingCard } from "../draw/ruling.js";
import { field, form, select } from "../widgets.js";
import { dayAndTime, prose } from "../words.js";

const RULINGS = { stand: "Let it stand", void: "Void the hand", adjust: "Set other payments" };

const SIGNATURES = {
  valid: ["Signature valid", "good"],
  altered: ["Altered since it was signed", "bad"],
  unknown_key: ["Signed with an unknown key", "bad"],
  unchecked: ["Signature not checked"],
  none: ["Unsigned"],
};

export function signatureTag(status) {
  const [words, tone] = SIGNATURES[status] ?? [];
  return words && el("span", { class: ["tag", tone] }, words);
}

const reasonBox = (required) =>
  el("textarea", { name: "reason", rows: 3, maxlength: 1000, required });

export function disputeCard(dispute, names, rated) {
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
      audit
        ? [verdict, " ", signatureTag(audit.signature), " ", prose(audit.finding, names)]
        : "The referee is auditing the hand…",
    ),
    rulings.map((ruling) => rulingCard(ruling, names)),
    rulings.length === 0 && el("p", { class: "muted" }, rated ? NO_RULINGS : "The host has not ruled yet."),
  ];
}

/** A hand has one ruling in force, whichever dispute it was made on. `stand` would undo it. */
function choices(inForce) {
  if (!inForce || inForce.ruling === "stand") return Object.entries(RULINGS);
  const { void: _, ...unlessVoid } = RULINGS;
  return Object.entries({
    keep: `Keep the ruling in force: ${inForce.ruling === "void" ? "void" : "other payments"}`,
    ...(inForce.ruling === "void" ? unlessVoid : RULINGS),
    stand: "Undo it: pay the hand as it was settled",
  });
}

export function rulingForm(source, dispute, { replay, names }, done) {
  const kind = select({ name: "ruling" }, choices(replay.ruling));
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
    const ruling = kind.value === "keep" ? replay.ruling.ruling : kind.value;
    const why = reason.value.trim() || (kind.value === "keep" && replay.ruling.reason);
    const payments = adjust.hidden ? standing : amounts.map((input) => input.valueAsNumber);
    await post(`/v1/tables/${source.tableId}/disputes/${dispute.number}/rulings`, {
      ruling,
      ...(why && { reason: why }),
      ...(ruling === "adjust" && { payments }),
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
