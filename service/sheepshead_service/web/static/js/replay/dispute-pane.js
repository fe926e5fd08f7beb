// The Disputes tab, kept up to date while an audit or a ruling is awaited.

import { get } from "../api.js";
import { byId, el, fill, refill } from "../dom.js";
import { whoAmI } from "../player.js";
import { disputeCard, disputeForm, rulingForm } from "./disputes.js";

const AUDIT_POLL_MS = 500;
const RULING_POLL_MS = 5000;

/** Resolves to draw(shown). reload() fetches the replay again, and draws it. */
export async function makeDisputePane(source, reload) {
  const [me, table] = await Promise.all([whoAmI(), get(`/v1/tables/${source.tableId}`)]);
  const cards = el("div", { class: "pane" });
  const invitation = el(
    "p",
    { class: "muted" },
    "Anyone who has played at this table can dispute a hand. The referee audits it, and the host rules.",
  );
  fill(
    byId("pane-disputes"),
    cards,
    el("section", { class: "panel" }, invitation, me && disputeForm(source, reload)),
  );
  const parts = new Map();
  let timer;

  function partsOf({ number }) {
    if (!parts.has(number)) {
      parts.set(number, [el("div"), el("div")]);
      cards.append(el("section", { class: "panel dispute" }, parts.get(number)));
    }
    return parts.get(number);
  }

  function watch(disputes) {
    clearTimeout(timer);
    const check = async () => {
      const all = await get(`/v1/tables/${source.tableId}/disputes`);
      const now = all.disputes.filter((dispute) => dispute.hand === source.number);
      return JSON.stringify(now) === JSON.stringify(disputes) ? watch(disputes) : reload();
    };
    if (disputes.every((dispute) => dispute.audit && dispute.rulings.length > 0)) return;
    const wait = disputes.every((dispute) => dispute.audit) ? RULING_POLL_MS : AUDIT_POLL_MS;
    timer = setTimeout(() => check().catch(() => watch(disputes)), wait);
  }

  return (shown) => {
    for (const dispute of shown.replay.disputes) {
      const [story, ruling] = partsOf(dispute);
      refill(story, [dispute], () => disputeCard(dispute, shown.names));
      refill(
        ruling,
        [dispute.rulings],
        () => me?.id === table.host_id && rulingForm(source, dispute, shown, reload),
      );
    }
    byId("tab-disputes").dataset.count = shown.replay.disputes.length;
    watch(shown.replay.disputes);
  };
}
