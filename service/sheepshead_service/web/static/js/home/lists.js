// Lists of tables and tournaments: the lobby, and a player's own.

import { get } from "../api.js";
import { amount, el, fill, nameTag, refill } from "../dom.js";
import { attempt } from "../widgets.js";
import { counted, dayAndTime, gameName, listed } from "../words.js";

const PAGE = 10;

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
      el("strong", {}, company(table)),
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

const DRAW = { tables: tableList, tournaments: tournamentList };

/** Returns refresh(), which draws as many pages as have been asked for and gives their rows. */
export function pagedList(node, path, { query, ifEmpty, wanted = () => true }) {
  const kind = path.split("/").at(-1);
  let pages = 1;
  const more = attempt(
    () => refresh((pages += 1)),
    (detail) => fill(node, detail),
  );

  async function refresh() {
    let [rows, cursor] = [[], undefined];
    for (let page = 0; page < pages && cursor !== null; ) {
      const reply = await get(path, { ...query, cursor, limit: PAGE });
      [rows, cursor] = [[...rows, ...reply[kind].filter(wanted)], reply.next];
      if (reply[kind].length === 0 || reply[kind].some(wanted)) page += 1;
    }
    // A table's version moves with every card, and nothing that is drawn does.
    refill(node, [rows.map((row) => ({ ...row, version: 0 })), cursor], () => [
      rows.length > 0 ? DRAW[kind](rows) : el("p", { class: "muted" }, ifEmpty),
      cursor && el("button", { class: "small", onclick: more, "data-key": "more" }, "Show more"),
    ]);
    return rows;
  }

  return refresh;
}
