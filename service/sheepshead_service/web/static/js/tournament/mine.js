// The viewer's own place: who they are and where they sit, how to enter, or why they cannot play.

import { post } from "../api.js";
import { amount, byId, el, nameTag, refill } from "../dom.js";
import { noteEntry } from "../notices.js";
import { known, nameInput } from "../player.js";
import { field, form } from "../widgets.js";
import { button, link } from "./controls.js";
import { withdraw } from "./entrant.js";
import { hasRealCards, placesIn, roundInPlay } from "./facts.js";
import { API, refresh } from "./feed.js";

const givenCode = () => new URLSearchParams(location.hash.slice(1)).get("join") ?? "";

export function showMine(view, { visitor, mine, hosting }) {
  const live = view.status !== "finished";
  const place = mine && !mine.withdrawn && placesIn(roundInPlay(view)).get(mine.entrant);
  const excuse = view.cannot_play ?? (!live && !mine && givenCode() && "This tournament is over, so nobody can enter.");
  byId("mine").hidden = !mine && !excuse;
  const facts = [mine, excuse, view.status, view.rounds.length, place && [place.table.id, place.table.status]];
  refill(byId("mine"), facts, () => [
    mine && el("p", {}, live && !mine.withdrawn ? "You are entered as " : "You are ", el("b", {}, nameTag(mine.name)), ".", standing(view, mine)),
    excuse && el("p", { id: "cannot-play" }, excuse),
    place ? whereToSit(view, place) : mine && live && !excuse && el("p", { class: "muted" }, "Your table will appear here when a round starts."),
    mine && live && !mine.withdrawn && el("p", { class: "row" },
      place && wayIn(view, place.table),
      button("Withdraw", () => withdraw(view, mine)),
    ),
  ]);

  // At real cards most are entered by name, the organiser too, and must not be led to enter twice.
  const invited = !hasRealCards(view) || (!hosting && (view.public || givenCode()));
  byId("entry").hidden = view.status !== "waiting" || Boolean(mine) || !invited;
  refill(byId("entry"), [givenCode(), hosting], () => entryForm(view, visitor, hosting));
}

const standing = (view, row) => view.rounds.length > 0 && [` Place ${row.rank} of ${view.standings.length}, with `, amount(row.score), "."];

function whereToSit(view, { table, seat }) {
  if (table.status === "finished") return el("p", { class: "muted" }, `Table ${table.number} has finished this round.`);
  if (!hasRealCards(view)) return null;
  const right = table.names.at(seat - 2);
  return [
    el("p", { class: "place" }, `Round ${view.rounds.length}: table ${table.number}, seat ${seat}`),
    el("p", { class: "muted" }, "Sit with ", nameTag(right), " on your right."),
  ];
}

const wayIn = (view, table) =>
  hasRealCards(view)
    ? link(`/tables/${table.id}/sheet`, "Your table’s score sheet", "button")
    : table.status === "playing" && link(`/tables/${table.id}`, `Go to table ${table.number}`, "button primary");

function entryForm(view, visitor, hosting) {
  const name = !visitor.me && nameInput();
  const code = el("input", { value: givenCode(), required: true, maxlength: 40, autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  const nameField = name && field("Your name", name);
  const submit = async () => {
    await known(visitor, name);
    await post(`${API}/entrants`, { join_code: code.value.trim() || null });
    noteEntry();
    await refresh();
  };
  return form({}, submit, el("div", { class: "row add" },
    nameField,
    !view.public && !hosting && field("Join code", code),
    el("button", { class: !hosting && "primary" }, hosting ? "Play in it yourself" : "Enter the tournament"),
  ));
}
