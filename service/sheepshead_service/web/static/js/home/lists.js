// Lists of tables: the lobby, and a player's own.

import { get } from "../api.js";
import { amount, el, fill, nameTag, refill } from "../dom.js";
import { attempt } from "../widgets.js";
import { counted, dayAndTime, gameName, listed } from "../words.js";

const PAGE = 10;

export const tableList = (tables) => el("ul", { class: "listing" }, tables.map(tableRow));

export function tournamentList(tournaments) {
  const row = ({ id, name, you, round, round_count: rounds }) => {
    const progress = round === 0 ? "Not started" : `Round ${round} of ${rounds}`;
    const advice =
      you === null
        ? "You are the host."
        : "Keep this page open: it takes you to your table when a round starts.";
    const words = el(
      "div",
      {},
      el("strong", {}, nameTag(name)),
      el("small", { class: "muted" }, `${progress}. ${advice}`),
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

function tableRow(table) {
  const count = (kind) => table.seats.filter((seat) => seat.kind === kind).length;
  const people = table.seats
    .filter((seat) => seat.kind === "player")
    .map((seat) => nameTag(seat.name));
  const company = [...people, ...(count("bot") > 0 ? [counted(count("bot"), "bot")] : [])];
  const progress =
    table.status === "waiting"
      ? counted(count("open"), "open seat")
      : `${counted(table.hands_played, "hand")} played`;
  const details = [
    table.tournament_id && "Tournament",
    gameName(table.rules),
    progress,
    table.status === "paused" && "paused",
    table.status === "finished" && dayAndTime(table.created_at),
  ];
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("strong", {}, company.length > 0 ? listed(company) : "Nobody yet"),
      el("small", { class: "muted" }, details.filter(Boolean).join(" · ")),
    ),
    table.your_turn && el("span", { class: "tag gold" }, "Your turn"),
    table.you !== null && table.hands_played > 0 && amount(table.seats[table.you].score),
    el("a", { class: "button", href: `/tables/${table.id}`, "data-key": table.id }, wayIn(table)),
  );
}

function wayIn({ status, you }) {
  if (status === "finished") return "Result";
  if (you !== null) return "Return";
  return status === "waiting" ? "Join" : "Watch";
}

/** Returns refresh(), which draws as many pages as have been asked for and gives their tables. */
export function pagedList(node, path, query, ifEmpty) {
  let pages = 1;
  const more = attempt(
    () => refresh((pages += 1)),
    (detail) => fill(node, detail),
  );

  async function refresh() {
    let [tables, cursor] = [[], undefined];
    for (let page = 0; page < pages && cursor !== null; page += 1) {
      const reply = await get(path, { ...query, cursor, limit: PAGE });
      [tables, cursor] = [[...tables, ...reply.tables], reply.next];
    }
    // A table's version moves with every card, and nothing that is drawn does.
    refill(node, [tables.map((table) => ({ ...table, version: 0 })), cursor], () => [
      tables.length > 0 ? tableList(tables) : el("p", { class: "muted" }, ifEmpty),
      cursor && el("button", { class: "small", onclick: more, "data-key": "more" }, "Show more"),
    ]);
    return tables;
  }

  return refresh;
}
