// What the organiser can do about one entrant: their link, penalties, and withdrawal.

import { post, remove } from "../api.js";
import { el, nameTag, signed } from "../dom.js";
import { FEWEST } from "../score/deals.js";
import { confirmed, field, form, openDialog } from "../widgets.js";
import { button, closeButton, showLink } from "./controls.js";
import { IN_A_HAND, hasRealCards, penaltiesOf, placesIn, roundInPlay } from "./facts.js";
import { API, HOME, refresh } from "./feed.js";

const MAX_PENALTY = 100_000;
const MAX_REASON = 200;

const COMES_BACK = "They can be brought back only between rounds.";

const pathOf = (row) => `${API}/entrants/${row.entrant}`;

export function openEntrant(view, row) {
  const live = view.status !== "finished";
  const mustWait = !hasRealCards(view) && roundInPlay(view);
  const choice = (text, deed, attributes) =>
    button(text, () => {
      dialog.close();
      return deed(view, row);
    }, attributes);
  const penalty = ({ number, units, reason }) =>
    el("li", {},
      el("div", {}, el("b", {}, `Penalty ${signed(-units)}`), el("bdi", { class: "name" }, reason)),
      choice("Lift", () => lift(row, number), { class: "small", "aria-label": `Lift the penalty: ${reason}` }),
    );
  const dialog = openDialog(
    el("b", {}, nameTag(row.name)),
    el("ul", { class: "listing" }, penaltiesOf(row).map(penalty)),
    el("div", { class: "stack" },
      row.guest && choice("Personal link", showPersonalLink),
      view.rounds.length > 0 && choice("Give a penalty", askForPenalty),
      live && !row.withdrawn && choice("Withdraw", withdraw),
      live && row.withdrawn && (mustWait ? el("p", { class: "muted" }, COMES_BACK) : choice("Bring back", bringBack)),
      Object.assign(closeButton(), { autofocus: true }),
    ),
  );
}

export const personalLink = async (row) => `${HOME}#token=${(await post(`${pathOf(row)}/link`)).token}`;

async function showPersonalLink(view, row) {
  const use = hasRealCards(view) ? "It shows their table and seat in each round." : "Whoever has it plays as them.";
  const heading = ["For ", nameTag(row.name), " alone"];
  showLink(heading, `Personal link of ${row.name}`, await personalLink(row), `Let them scan this, or send them the link. ${use}`);
}

function askForPenalty(_, row) {
  const units = el("input", { type: "number", inputmode: "numeric", min: 1, max: MAX_PENALTY, required: true });
  const reason = el("input", { maxlength: MAX_REASON, required: true, pattern: ".*\\S.*", autocomplete: "off" });
  const submit = async () => {
    await post(`${pathOf(row)}/penalties`, { units: units.valueAsNumber, reason: reason.value.trim() });
    await refresh();
    dialog.close();
  };
  const dialog = openDialog(
    el("b", {}, "A penalty for ", nameTag(row.name)),
    form({ class: "stack" }, submit,
      field("How much to take off", units, "Nobody else’s score changes."),
      field("Reason", reason, "Everyone sees it in the standings."),
      el("div", { class: "row" }, el("button", { class: "primary" }, "Give the penalty"), closeButton("Cancel")),
    ),
  );
}

async function lift(row, number) {
  await remove(`${pathOf(row)}/penalties/${number}`);
  await refresh();
}

export async function withdraw(view, row) {
  if (!(await confirmed(["Withdraw ", nameTag(row.name), `? ${whatFollows(view, row)}`], "Withdraw"))) return;
  await remove(pathOf(row));
  await refresh();
}

function whatFollows(view, row) {
  if (view.status === "waiting") return "The name comes off the list.";
  const table = tableInPlay(view, row);
  const stays = "The score so far stays, but ranks below all who play on.";
  if (!table) return stays;
  if (!hasRealCards(view)) return `A bot plays out this round, and its score counts as theirs, but ranks below all who play on. ${COMES_BACK}`;
  const left = view.standings.filter((each) => table.entrants.includes(each.entrant) && !each.withdrawn).length - 1;
  const alone = left === IN_A_HAND - 1 && view.rules.partner !== "none" ? ", and so with no partner" : "";
  return `${left < FEWEST ? "Their table will have too few, and ends" : `Their table plays on as ${left}${alone}`}. ${stays}`;
}

function tableInPlay(view, row) {
  const table = placesIn(roundInPlay(view)).get(row.entrant)?.table;
  return table?.status === "playing" ? table : null;
}

async function bringBack(_, row) {
  await post(`${pathOf(row)}/return`);
  await refresh();
}
