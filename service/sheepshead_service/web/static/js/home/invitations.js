// The seats that hosts have reserved for this player.

import { remove } from "../api.js";
import { el, fill, nameTag } from "../dom.js";
import { sit } from "../player.js";
import { onSite } from "../site.js";
import { attempt, problemBox } from "../widgets.js";
import { gameName } from "../words.js";
import { company } from "./lists.js";

/** How the server refuses an answer to an invitation that has gone since the page was drawn. */
const GONE = ["join_code_needed", "not_host", "seat_taken", "table_finished", "not_found"];

export const invitationList = (invitations) =>
  el("ul", { class: "listing" }, invitations.map(invitationRow));

function invitationRow({ table, seat, host_name: host }) {
  const problem = problemBox();
  const button = (label, work, style) => {
    const answer = () =>
      work().catch((refusal) => {
        if (GONE.includes(refusal.code)) refusal.detail = "This invitation is no longer open.";
        throw refusal;
      });
    const onclick = attempt(answer, (detail) => fill(problem, detail));
    return el("button", { class: style, onclick, "data-key": `${label} ${table.id}` }, label);
  };
  const accept = async () => {
    await sit(table.id, { seat, next_hand: true });
    location.assign(onSite(`/tables/${table.id}`));
  };
  const decline = async () => {
    await remove(`/v1/tables/${table.id}/seats/${seat}`);
    fill(answers, el("span", { class: "muted", role: "status" }, "Declined"));
  };
  const answers = el(
    "span",
    { class: "row" },
    button("Accept", accept, "primary"),
    button("Decline", decline),
  );
  const progress = table.status === "waiting" ? "not started" : "under way: you take over from a bot";
  return el(
    "li",
    { class: "invitation" },
    el(
      "div",
      {},
      el("strong", {}, host ? [nameTag(host), " invites you"] : "You are invited"),
      el(
        "small",
        { class: "muted" },
        el("a", { href: `/tables/${table.id}` }, company(table)),
        ` · ${gameName(table.rules)} · ${progress}`,
      ),
      problem,
    ),
    answers,
  );
}
