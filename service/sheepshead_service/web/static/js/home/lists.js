// Lists of tables and tournaments: the lobby, and a player's own.

import { amount, el, nameTag } from "../dom.js";
import { realCardsPage } from "../score/keys.js";
import { counted, dayAndTime, gameName, listed } from "../words.js";

/** beside(table) gives any other button for its row. */
export const tableList = (tables, { mine = false, beside = () => null } = {}) =>
  el("ul", { class: "listing" }, tables.map((table) => tableRow(table, mine, beside(table))));

export function tournamentList(tournaments) {
  const row = ({ id, name, status, you, round, round_count: rounds, created_at: at }) => {
    const progress = round === 0 ? "Not started" : `Round ${round} of ${rounds}`;
    const advice =
      you === null
        ? "You are the host."
        : "Keep this page open: it takes you to your table when a round starts.";
    const past = [counted(round, "round"), dayAndTime(at), you === null && "you were the host"];
    const details =
      status === "finished" ? past.filter(Boolean).join(" · ") : `${progress}. ${advice}`;
    const words = el(
      "div",
      {},
      el("strong", {}, nameTag(name)),
      el("small", { class: "muted" }, details),
    );
    return el(
      "li",
      {},
      words,
      el("a", { class: "button", href: `/tournaments/${id}` }, "Standings"),
    );
  };
  return el("ul", { class: "listing" }, tournaments.map(row));
}

const seatsOf = (table, ...kinds) => table.seats.filter((seat) => kinds.includes(seat.kind));

/** "Ann, Bob and 3 bots". A table has no other name. */
export function company(table) {
  const people = seatsOf(table, "player", "guest").map((seat) => nameTag(seat.name));
  const bots = seatsOf(table, "bot").length;
  const all = [...people, ...(bots > 0 ? [counted(bots, "bot")] : [])];
  return all.length > 0 ? listed(all) : "Nobody yet";
}

function whoWon({ winners, seats, you, hands_played: played }) {
  if (!winners?.length || played === 0) return null;
  const names = winners.map((seat) => (seat === you ? "You" : nameTag(seats[seat].name)));
  return el("small", {}, listed(names), winners.length > 1 ? " shared the win" : " won");
}

function tableRow(table, mine, button) {
  const real = table.cards === "real";
  // Outside a tournament its players are only names, so a list of one's own has it for the host.
  const href = real ? realCardsPage(table, mine && !table.tournament_id) : `/tables/${table.id}`;
  const score = table.your_score ?? table.seats[table.you]?.score ?? null;
  const progress =
    table.status === "waiting"
      ? counted(seatsOf(table, "open").length, "open seat")
      : `${counted(table.hands_played, "hand")} played`;
  const details = [
    table.tournament_id && "Tournament",
    real && "Real cards",
    gameName(table.rules),
    progress,
    table.status === "paused" && "paused",
    table.finished_at ? `ended ${dayAndTime(table.finished_at)}` : `opened ${dayAndTime(table.created_at)}`,
  ];
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("strong", {}, company(table), table.pool_id && [" ", el("span", { class: "tag" }, "Rated")]),
      whoWon(table),
      el("small", { class: "muted" }, details.filter(Boolean).join(" · ")),
      (table.your_turn || button) &&
        el("div", { class: "row" }, table.your_turn && el("span", { class: "tag gold" }, "Your turn"), button),
    ),
    score !== null && table.hands_played > 0 && amount(score),
    el("a", { class: "button", href, "data-key": table.id }, wayIn(table, href)),
  );
}

function wayIn({ status, you, cards }, href) {
  if (status === "finished") return "Result";
  if (cards === "real") return href.endsWith("/score") ? "Keep score" : "Score sheet";
  if (you !== null) return "Return";
  return status === "waiting" ? "Join" : "Watch";
}
