// The end of a hand, and the end of the table.

import { get, post } from "../api.js";
import { amount, el, fill, nameTag, profileLink } from "../dom.js";
import { clockMoves, explanation, headline, payments } from "../draw/result.js";
import { rulingCard } from "../draw/ruling.js";
import { playAgainstBots } from "../home/new-table.js";
import { isLesson } from "../lesson/table.js";
import { addEntropy } from "../player.js";
import { onSite } from "../site.js";
import { chips, inUnits, listed, prose } from "../words.js";
import { newRating, waysOn } from "./rated.js";

/** With a ruling, what the player won or lost is no longer what was settled. */
export function handResult(view, names, ruling) {
  const { number, result } = view.last_hand;
  const replay = `/tables/${view.id}/hands/${number}`;
  // The game goes on in this tab.
  const link = (href, label) =>
    el("a", { href, target: view.status !== "finished" && "_blank" }, label);
  const own = view.your_result && !ruling;
  return [
    el("p", { class: "eyebrow" }, `Hand ${number}`),
    el("h2", {}, own ? ownHeadline(result.payments[view.you]) : headline(result, names)),
    own && el("p", { class: "why" }, prose(view.your_result, names)),
    clockLine(view, names),
    own && el("h3", {}, headline(result, names)),
    ruling && rulingCard(ruling, names),
    result && [
      ruling && el("h3", {}, "As it was settled"),
      result.payments.some(Boolean) && payments(result.payments, names),
      view.hand.result && view.hand.tricks.length === 0 && result.kind !== "doubler" && shownHands(view.hand, names),
      explanation(view.last_hand, names),
    ],
    el(
      "p",
      { class: "links" },
      link(replay, "Replay"),
      link(`${replay}#review`, "Review"),
      link(`/tables/${view.id}/sheet`, "Score sheet"),
    ),
  ];
}

const ownHeadline = (paid) =>
  paid === 0
    ? "You neither won nor lost"
    : el("span", { class: paid > 0 ? "gain" : "loss" }, `You ${paid > 0 ? "won" : "lost"} ${inUnits(Math.abs(paid))}`);

/** A schwanzer or a misdeal is decided by the hands themselves, and the result lies over the table. */
const shownHands = ({ order, hands }, names) =>
  el(
    "dl",
    { class: "shown-hands", "aria-label": "The hands" },
    order.map((seat) => [el("dt", {}, nameTag(names[seat])), el("dd", {}, chips(hands[seat]))]),
  );

/** Only the hand's record says who made each move, so this line fills itself in. */
function clockLine({ id, clock_seconds: clock, ending, last_hand: { number } }, names) {
  if (!clock && !ending) return null;
  const line = el("div");
  get(`/v1/tables/${id}/hands/${number}`).then(
    (record) => fill(line, clockMoves(record, names)),
    () => {}, // the replay has it too
  );
  return line;
}

export const resultCard = (view, names) => el("div", { class: "panel" }, handResult(view, names));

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
