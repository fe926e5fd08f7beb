// The end of the table, and the ways on from a hand or a table.

import { post } from "../api.js";
import { amount, el, nameTag, profileLink } from "../dom.js";
import { playAgainstBots } from "../hosting.js";
import { isLesson } from "../lesson/table.js";
import { addEntropy } from "../player.js";
import { onSite } from "../site.js";
import { listed } from "../words.js";
import { newRating, waysOn } from "./rated.js";

/** It stands where the player's cards were, clear of the result and of the next hand's choices. */
export function onwardButton(view, table, goOn) {
  if (isLesson(view)) return realGame(table);
  return el("button", { class: "primary", onclick: goOn }, view.status === "finished" ? "Final scores" : "Next hand");
}

const realGame = ({ button, me }) => button("Play a real game", () => playAgainstBots(me), "primary");

export function finalCard(view, names, table) {
  const ranks = view.ranks ?? []; // in an upgrade, an older server may have answered
  const ranked = view.seats
    .filter((seat) => seat.kind !== "open")
    .sort((a, b) => ranks[a.seat] - ranks[b.seat]);
  const row = ({ seat, score, picks_won: picks, player_id: id }) =>
    el(
      "tr",
      { class: seat === (view.rated_seat ?? view.you) && "you" },
      el("th", { scope: "row" }, profileLink(id, names[seat])),
      cell("td", picks),
      cell("td", amount(score)),
    );
  const head = el("tr", {}, el("th", {}, "Player"), cell("th", "Picks won"), cell("th", "Score"));
  return el(
    "div",
    { class: "panel final" },
    el("h2", {}, verdict(view, names)),
    view.hands_played > 0 &&
      el("table", {}, el("thead", {}, head), el("tbody", {}, ranked.map(row))),
    view.tournament_id &&
      view.you !== null &&
      el("p", { class: "muted" }, "When another round starts, this page takes you to your table."),
    view.pool_id && table.hasSat && newRating(view, table.me),
    el(
      "div",
      { class: "row" },
      whatNext(view, table),
      el("a", { class: "button", href: `/tables/${view.id}/sheet` }, "Score sheet"),
    ),
  );
}

const cell = (tag, content) => el(tag, { class: "number" }, content);

function verdict({ winners, you, hands_played: played }, names) {
  if (played === 0) return "The table closed with no hand played";
  if (winners.length > 1)
    return [listed(winners.map((seat) => nameTag(names[seat]))), " share the win"];
  return winners[0] === you ? "You win the table" : [nameTag(names[winners[0]]), " wins the table"];
}

function whatNext(view, table) {
  const { isHost, hasSat, button } = table;
  if (isLesson(view)) return realGame(table);
  if (view.pool_id) return waysOn(view, hasSat);
  const go = (href, label) => el("a", { class: "button primary", href }, label);
  if (view.tournament_id) return go(`/tournaments/${view.tournament_id}`, "Standings");
  if (view.rematch_id) return go(`/tables/${view.rematch_id}`, "Go to the rematch");
  return (isHost || view.you !== null) && button("Rematch", () => rematch(view), "primary");
}

async function rematch(view) {
  const next = await post(`/v1/tables/${view.id}/rematch`);
  if (next.you !== null) await addEntropy(next.id);
  location.assign(onSite(`/tables/${next.id}`));
}
