// Lists of tables and tournaments: the lobby, and a player's own.

import { amount, el, nameTag } from "../dom.js";
import { counted, dayAndTime, gameName, listed } from "../words.js";

export const tableList = (tables) => el("ul", { class: "listing" }, tables.map(tableRow));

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

const seatsOf = (table, kind) => table.seats.filter((seat) => seat.kind === kind);

/** "Ann, Bob and 3 bots". A table has no other name. */
export function company(table) {
  const people = seatsOf(table, "player").map((seat) => nameTag(seat.name));
  const bots = seatsOf(table, "bot").length;
  const all = [...people, ...(bots > 0 ? [counted(bots, "bot")] : [])];
  return all.length > 0 ? listed(all) : "Nobody yet";
}

function whoWon({ winners, seats, you, hands_played: played }) {
  if (!winners?.length || played === 0) return null;
  const names = winners.map((seat) => (seat === you ? "You" : nameTag(seats[seat].name)));
  return el("small", {}, listed(names), winners.length > 1 ? " shared the win" : " won");
}

function tableRow(table) {
  const score = table.your_score ?? table.seats[table.you]?.score ?? null;
  const progress =
    table.status === "waiting"
      ? counted(seatsOf(table, "open").length, "open seat")
      : `${counted(table.hands_played, "hand")} played`;
  const details = [
    table.tournament_id && "Tournament",
    gameName(table.rules),
    progress,
    table.status === "paused" && "paused",
    table.finished_at && `ended ${dayAndTime(table.finished_at)}`,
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
    ),
    table.your_turn && el("span", { class: "tag gold" }, "Your turn"),
    score !== null && table.hands_played > 0 && amount(score),
    el("a", { class: "button", href: `/tables/${table.id}`, "data-key": table.id }, wayIn(table)),
  );
}

function wayIn({ status, you }) {
  if (status === "finished") return "Result";
  if (you !== null) return "Return";
  return status === "waiting" ? "Join" : "Watch";
}
