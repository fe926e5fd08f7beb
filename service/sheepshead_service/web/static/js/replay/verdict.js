// The referee's finding on the whole hand, and the list of its steps.

import { el } from "../dom.js";
import { clockMoves, explanation, headline, payments } from "../draw/result.js";
import { rulingCard } from "../draw/ruling.js";
import { counted, prose } from "../words.js";
import { signatureTag } from "./disputes.js";
import { dealt, faultLine, illegalStep, refusedLine, told, trickOf } from "./stage.js";

const PROOF = {
  holds: ["Shuffle proved", "good"],
  fails: ["Shuffle proof fails", "bad"],
  absent: ["No shuffle proof"],
};

export function verdictPanel({ replay, names }, goTo) {
  const { record, verdict, frames } = replay;
  const { result, fault, proof, signature } = verdict;
  const ruling = replay.ruling ?? record.rulings?.at(-1); // a pasted record brings its own
  const signed = signature && el("p", {}, signatureTag(signature.status), " ", signature.detail);
  const unsound = ["altered", "unknown_key"].includes(signature?.status);
  const illegal = illegalStep(replay);
  const [proofWord, proofTone] = proof.bot_entropy_seats?.length
    ? ["Shuffle in doubt", "bad"]
    : PROOF[proof.status];
  const showFault = el(
    "button",
    { class: "small", onclick: () => goTo(frames.length - 1) },
    "Show that step",
  );
  return [
    el(
      "h2",
      {},
      result
        ? headline(result, names)
        : fault?.code === "undecided_claim"
          ? "The lay-down is too deep to judge"
          : illegal
            ? "This hand breaks a rule"
            : "The record stops before the end",
    ),
    clockMoves(record, names),
    unsound && signed,
    illegal && [faultLine(illegal, names), el("p", {}, showFault)],
    fault && !illegal && el("p", { class: "problem" }, prose(fault.detail, names)),
    ruling && rulingCard(ruling, names),
    result && [
      ruling && el("h3", {}, "As it was settled"),
      payments(result.payments, names),
      explanation(verdict, names),
    ],
    !illegal &&
      el(
        "p",
        {},
        el("span", { class: "tag good" }, "Legal play"),
        ` The referee has checked ${counted(verdict.steps.length, "action")}.`,
      ),
    el(
      "p",
      {},
      el("span", { class: ["tag", proofTone] }, proofWord),
      " ",
      prose(proof.detail, names),
    ),
    !unsound && (record.table_id || record.signature) && signed,
  ];
}

export function stepList({ replay, names }, goTo) {
  return replay.frames.map(({ step, hand, last_action: last, refused }) => {
    const leads = last?.action?.type === "play" && hand.trick.length === 1;
    const words = el("span", {}, last ? told(last, names) : dealt(replay.record, names));
    const button = el(
      "button",
      { onclick: () => goTo(step), tabindex: -1 },
      el("span", { class: "muted" }, step),
      words,
    );
    return el(
      "li",
      {},
      leads && el("h3", {}, `Trick ${trickOf({ hand })}`),
      button,
      refused.map((attempt) => refusedLine(attempt, names)),
    );
  });
}
