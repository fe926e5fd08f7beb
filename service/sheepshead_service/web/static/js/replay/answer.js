// What someone who checked a hand came for: the verdict in brief, what was assumed, and a link.

import { byId, el, fill, nameTag } from "../dom.js";
import { headline, payments } from "../draw/result.js";
import { rulingCard } from "../draw/ruling.js";
import { linkField } from "../widgets.js";
import { prose } from "../words.js";
import { MOST_PACKED } from "./packing.js";
import { faultLine, illegalStep } from "./stage.js";

const TOO_LONG =
  `This record is too long for a link, which holds ${MOST_PACKED.toLocaleString("en-US")} ` +
  "characters once packed. Send its text, from the Record tab.";

export function drawAnswer({ replay, names }, link) {
  const { assumed = [] } = replay.verdict;
  const sentences = [...assumed, ...caveats(replay.record)].map((sentence) => el("li", {}, prose(sentence, names)));
  fill(
    byId("answer"),
    el("div", { class: "brief" }, doubts(replay, names), brief(replay, names)),
    sentences.length > 0 && [
      el("h2", {}, "The referee assumed"),
      el("ul", { class: "explanation assumed" }, sentences),
    ],
    link
      ? el("div", { class: "share" }, "Share", linkField("The link to this hand", link))
      : el("p", { class: "muted" }, TOO_LONG),
  );
}

const caveats = ({ blind_assumed: standIn }) =>
  standIn ? ["Nobody said which of the picker's cards were the blind, so those shown stand in."] : [];

/** A score is never shown without what overrules it. */
function doubts({ record, verdict: { signature } }, names) {
  const ruling = record.rulings?.at(-1);
  return [
    ["altered", "unknown_key"].includes(signature.status) &&
      el("p", { class: "problem" }, signature.detail),
    ruling && rulingCard(ruling, names),
  ];
}

/** For a phone, where the whole verdict is below the table. */
function brief(replay, names) {
  const { result, fault } = replay.verdict;
  const illegal = illegalStep(replay);
  if (illegal) return faultLine(illegal, names);
  const { title, actions } = replay.record;
  return [
    title && el("p", { class: "muted" }, "The title is not judged: ", el("q", {}, nameTag(title))),
    actions.some(({ type }) => type === "claim") && el("p", {}, "The lay-down is good."),
    fault && el("p", { class: "problem" }, prose(fault.detail, names)),
    result
      ? [el("h2", {}, headline(result, names)), payments(result.payments, names)]
      : el("h2", {}, "No rule is broken so far"),
  ];
}
