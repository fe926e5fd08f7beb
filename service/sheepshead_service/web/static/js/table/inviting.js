// The host's way to reserve a seat: for someone they have played with, or by a player's id.

import { get, post } from "../api.js";
import { el, nameTag } from "../dom.js";
import { field, form, openDialog } from "../widgets.js";
import { dayAndTime } from "../words.js";

const TABLES_SEARCHED = 20;
const MOST_OFFERED = 12;
const ERASED_NAME = "Former player";

/** Each as { id, name, note }. The note tells namesakes apart. */
async function acquaintances(view, me) {
  const pages = await Promise.all(
    ["live", "finished"].map((status) => get("/v1/me/tables", { status, limit: TABLES_SEARCHED })),
  );
  const met = pages
    .flatMap((page) => page.tables)
    .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at))
    .flatMap(({ seats, created_at: at }) =>
      seats.filter((seat) => seat.kind === "player").map((seat) => [seat, dayAndTime(at)]),
    );
  const removed = view.removed_players.toReversed().map((each) => [each, "removed from this table"]);
  const here = view.seats.map((seat) => (seat.claimed_by ?? seat.reserved_for ?? seat).player_id);
  const seen = new Set([me.id, ...here]);
  return [...removed, ...met]
    .filter(([{ player_id: id, name }]) => name !== ERASED_NAME && !seen.has(id) && seen.add(id))
    .map(([{ player_id: id, name }, note]) => ({ id, name, note }))
    .slice(0, MOST_OFFERED);
}

export async function askWhomToInvite(seat, table) {
  const people = await acquaintances(await get(table.path), table.me);
  const reserve = async (id) => {
    const view = await post(`${table.path}/seats`, { seat: seat.seat, player_id: id }).catch(
      (problem) => {
        if (problem.code === "invalid_request") problem.detail = "No player has this id.";
        throw problem;
      },
    );
    table.take(view);
    dialog.close();
  };
  const choice = ({ id, name, note }) =>
    el("button", { value: id }, nameTag(name), " ", el("small", { class: "muted" }, note));
  const typed = el("input", { required: true, autocapitalize: "none", spellcheck: "false" });
  const dialog = openDialog(
    seat.kind === "bot"
      ? ["Invite a player to take over from ", nameTag(seat.name), ", which plays until they come."]
      : "Invite a player. This seat is then kept for them.",
    people.length > 0 &&
      form({ class: "guests" }, (event) => reserve(event.submitter.value), people.map(choice)),
    form(
      { class: "guests" },
      () => reserve(typed.value.trim().toLowerCase()),
      field("Player id", typed, "They find it at the foot of their home page."),
      el(
        "div",
        { class: "row" },
        el("button", { class: "primary" }, "Invite"),
        el("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      ),
    ),
  );
}
