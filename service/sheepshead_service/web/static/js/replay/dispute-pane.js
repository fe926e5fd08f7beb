// The Disputes tab, kept up to date as disputes are raised, audited and ruled on.

import { get } from "../api.js";
import { byId, el, fill, refill } from "../dom.js";
import { NO_RULINGS } from "../draw/ruling.js";
import { keepUp } from "../follow.js";
import { whoAmI } from "../player.js";
import { GLANCE_MS, interrupt, isHidden, rest } from "../tab.js";
import { orFail } from "../widgets.js";
import { disputeCard, disputeForm, rulingForm } from "./disputes.js";

const AUDIT_POLL_MS = 500;

/** Resolves to draw(shown). reload() fetches the replay again, and draws it. */
export async function makeDisputePane(source, reload) {
  const [me, table] = await Promise.all([whoAmI(), get(`/v1/tables/${source.tableId}`)]);
  const mayDispute = table.may_dispute ?? Boolean(me); // in an upgrade, an older server may have answered
  const cards = el("div", { class: "pane" });
  const invitation = el(
    "p",
    { class: "muted" },
    table.pool_id
      ? `Anyone who has played here can dispute a hand, and the referee audits it. ${NO_RULINGS}`
      : "The host, or anyone who has played here, can dispute a hand. The referee audits it, and the host rules.",
  );
  fill(
    byId("pane-disputes"),
    cards,
    el("section", { class: "panel" }, invitation, mayDispute && disputeForm(source, reload)),
  );
  const parts = new Map();
  let drawn;

  function partsOf({ number }) {
    if (!parts.has(number)) {
      parts.set(number, [el("div"), el("div")]);
      cards.append(el("section", { class: "panel dispute" }, parts.get(number)));
    }
    return parts.get(number);
  }

  /** It asks, because a finished table has no stream, and is where most rulings are made. */
  async function glance() {
    const auditing = drawn.some((dispute) => !dispute.audit);
    await rest(isHidden() ? Infinity : auditing ? AUDIT_POLL_MS : GLANCE_MS);
    const all = await get(`/v1/tables/${source.tableId}/disputes`);
    const now = all.disputes.filter((dispute) => dispute.hand === source.number);
    if (JSON.stringify(now) !== JSON.stringify(drawn)) await reload();
  }

  return (shown) => {
    for (const dispute of shown.replay.disputes) {
      const [story, ruling] = partsOf(dispute);
      refill(story, [dispute], () => disputeCard(dispute, shown.names, table.pool_id));
      refill(
        ruling,
        [dispute.rulings, shown.replay.ruling],
        () => me?.id === table.host_id && rulingForm(source, dispute, shown, reload),
      );
    }
    byId("tab-disputes").dataset.count = shown.replay.disputes.length;
    const first = !drawn;
    drawn = shown.replay.disputes;
    if (first) orFail(() => keepUp(glance, { passes: (problem) => problem.status !== 404 }));
    else if (drawn.some((dispute) => !dispute.audit)) interrupt(); // to ask sooner
  };
}
