// The page at /tables/{id}/sheet.

import { Problem, get, unreachable } from "../api.js";
import { byId, el, fill, nameTag, refill } from "../dom.js";
import { mayKeepScore } from "../score/keys.js";
import { watchLink } from "../share.js";
import { PAGE } from "../site.js";
import { follow } from "../table/feed.js";
import { explainTerms } from "../terms.js";
import { counted, gameName, listed } from "../words.js";
import { chart } from "./chart.js";
import { figuresTable } from "./figures.js";
import { handsTable } from "./hands.js";
import { wholeSheet } from "./read.js";
import { tableTitle } from "./title.js";

const PAPER_WIDTH = 710;
const MOST_SEATS_BESIDE_NAMES = 8;
/** With this many lines, hands and players together, the chart alone would spill onto a second page. */
const FULL_PAGE = { from: 23, to: 60 };

const id = PAGE.split("/")[2];
const path = `/v1/tables/${id}`;
let shown = null;
let drawChart = () => {};

async function show(table) {
  const real = table.real_cards;
  // Most changes at a virtual table are cards, which do not touch the sheet.
  const anyChange = (real || table.status !== "playing") && table.version;
  const news = JSON.stringify([table.last_hand?.number, table.open_disputes, table.seats, anyChange]);
  if (news === shown) return;
  const { hands, seats, players } = await wholeSheet(path);
  const disputes = table.open_disputes ? (await get(`${path}/disputes`)).disputes : [];
  if (shown === null) tableTitle(table).then((title) => title && fill(byId("title"), title));
  shown = news;
  fill(byId("links"), links(table));
  fill(byId("about"), about(table, seats, disputes, hands));
  fill(byId("hands"), handsTable(hands, seats, real));
  fill(byId("figures"), figuresTable(players));
  refill(byId("watch"), id, () => watchLink(id));

  const sheet = byId("sheet");
  const lines = byId("hands").rows.length + players.length;
  sheet.hidden = false;
  sheet.classList.toggle("full-page", lines >= FULL_PAGE.from && lines <= FULL_PAGE.to);
  sheet.classList.toggle("crowded", seats.length > MOST_SEATS_BESIDE_NAMES);
  byId("replays").hidden = !hands.some((hand) => hand.replay_url);
  byId("chart-panel").hidden = hands.length === 0;
  drawChart = (width = byId("chart").clientWidth) =>
    hands.length > 0 && fill(byId("chart"), chart(hands, seats, width));
  drawChart();
}

function links(table) {
  const link = (href, label) => el("a", { href, "data-key": label }, label);
  return [
    table.real_cards
      ? mayKeepScore(table) && link(`/tables/${id}/score`, "Keep score")
      : link(`/tables/${id}`, "Table"),
    table.tournament_id && link(`/tournaments/${table.tournament_id}`, "Standings"),
    table.pool_id && link(`/pools/${table.pool_id}`, "Leaderboard"),
  ];
}

function about(table, seats, disputes, rows) {
  const day = new Date(table.created_at).toLocaleDateString(undefined, { dateStyle: "long" });
  const { hand_count: count, hands_played: played, real_cards: real } = table;
  const hands = count > played ? `${played} of ${counted(count, "hand")}` : counted(played, "hand");
  const cameAndWent = real && rows.some(({ playing }) => playing.length !== real.playing.length);
  const winners = (table.winners ?? []).map((seat) => el("b", {}, nameTag(seats[seat].name)));
  const disputed = new Set(disputes.filter(({ rulings }) => !rulings.length).map(({ hand }) => hand));
  const replay = (number) => el("a", { href: `/tables/${id}/hands/${number}` }, `hand ${number}`);
  return [
    `${day} · ${cameAndWent ? "Players came and went" : gameName(real?.rules ?? table.rules)} · `,
    real?.totals.length > 0 ? "Totals entered by the host" : hands,
    winners.length > 0 && [" · Won by ", listed(winners)],
    table.pool_id && " · Rated",
    table.fixed_deals && " · The host chose the cards",
    disputed.size > 0 && [
      table.pool_id ? " · Disputed: " : " · A ruling is awaited on ",
      listed([...disputed].map(replay)),
    ],
  ];
}

fill(
  byId("downloads"),
  el("button", { class: "small", onclick: () => print() }, "Print"),
  el("a", { class: "button small", href: `${path}/hands.csv` }, "Hands as CSV"),
  el("a", { class: "button small", href: `${path}/players.csv` }, "Players as CSV"),
);
addEventListener("resize", () => drawChart());
addEventListener("beforeprint", () => drawChart(PAPER_WIDTH));
addEventListener("afterprint", () => drawChart());
explainTerms();
follow(path, null, {
  onNews: show,
  onConnection: (up) => fill(byId("problem"), !up && `${unreachable().detail} Trying again.`),
}).catch((problem) => {
  if (!(problem instanceof Problem)) throw problem;
  fill(byId("problem"), problem.detail);
});
