// Leaving, ending and resuming, the table's links, and its house rules.

import { post, remove } from "../api.js";
import { el } from "../dom.js";
import { confirmed } from "../widgets.js";
import { duration, holds } from "../words.js";
import { LEAVING, RATED } from "./rated.js";
import { inviteField } from "./seating.js";

export const isAlone = (view) =>
  view.you !== null && view.seats.filter((seat) => seat.kind === "player").length === 1;

export const resumeButton = (view, { button, path }) =>
  view.status === "paused" &&
  view.you !== null &&
  button("Resume", () => post(`${path}/resume`), "primary");

export function controls(view, { isHost, button, path }, stalled) {
  if (view.status === "finished" || view.tournament_id || !(isHost || view.you !== null))
    return null;
  const asking = (label, question, work) =>
    button(label, async () => (await confirmed(question, label)) && work(), "small");
  const leave = (question) => asking("Leave", question, () => remove(`${path}/seats/${view.you}`));
  if (view.pool_id) return [el("p", { class: "muted" }, RATED), leave(LEAVING)];
  const started = view.status !== "waiting";
  const mayEnd = view.may_end ?? isHost; // in an upgrade, an older server may have answered
  const [shortCut, whatItDoes] =
    !isHost || (isAlone(view) && view.status === "paused")
      ? ["Let the clock finish", "The clock plays the hand out, and it is paid."]
      : ["Cut the hand short", "The hand in play will be void."];
  return [
    started && [
      el("p", { class: "muted" }, "With this link a friend can watch, or take over from a bot."),
      inviteField(view),
    ],
    el("p", { class: "muted" }, "Join code ", el("strong", { class: "code" }, view.join_code)),
    view.ending &&
      el(
        "p",
        { class: "muted" },
        "This hand is the last.",
        mayEnd && !stalled && " If another player holds it up for five minutes, you can stop waiting for them here.",
      ),
    mayEnd && !isHost && el("p", { class: "muted" }, "The host has left, so any player can end the table."),
    el(
      "div",
      { class: "row" },
      view.you !== null &&
        leave(started ? "Leave the table? A bot takes your seat and your score." : "Give up your seat?"),
      mayEnd &&
        !view.ending &&
        asking(
          "End the table",
          started ? "End the table? A hand in play is played out first." : "Close this table?",
          () => post(`${path}/end`),
        ),
      stalled &&
        asking(shortCut, `End the table now? ${whatItDoes}`, () =>
          post(`${path}/end`, { cut_short: true }),
        ),
      isHost &&
        asking(
          "New code",
          "Replace the join code? Invite links already sent will stop working.",
          () => post(`${path}/join-code`),
        ),
    ),
  ];
}

export function links(view) {
  const link = (href, label) =>
    el("a", { href, target: view.status !== "finished" && "_blank" }, label);
  return [
    view.open_disputes > 0 &&
      link(
        `/tables/${view.id}/sheet`,
        el("span", { class: "tag bad" }, `${view.open_disputes} disputed`),
      ),
    view.tournament_id && link(`/tournaments/${view.tournament_id}`, "Standings"),
    link(`/tables/${view.id}/sheet`, "Score sheet"),
  ];
}

export function houseRules(view, { options }) {
  const inForce = options.filter((option) => holds(option.matters_when, view.rules));
  return [
    inForce.map((option) => [
      el("dt", { title: option.description }, option.label),
      el("dd", {}, shown(option, view.rules[option.name])),
    ]),
    [
      el("dt", {}, "Time for a move"),
      el("dd", {}, view.clock_seconds ? duration(view.clock_seconds) : "No clock"),
    ],
  ];
}

function shown(option, value) {
  if (option.kind === "boolean") return value ? "Yes" : "No";
  const label = (each) => option.choices.find((choice) => choice.value === each)?.label ?? each;
  return [value].flat().map(label).join(", ");
}
