// The score sheet page.

import { Problem, get, unreachable } from "../js/api.js";
import { amount, byId, el, fill, nameTag, signed } from "../js/dom.js";
import { playedMark } from "../js/draw/ruling.js";
import { PAGE } from "../js/site.js";
import { follow } from "../js/table/feed.js";
import { counted, gameName, listed, titled } from "../js/words.js";
import { chart } from "./chart.js";

const KINDS = { doubler: "Thrown in", void: "Cut short" };
const GRADES = { schneider: "S", schwarz: "SS" };
const RULINGS = { stand: "The hand stands.", void: "The hand is void.", adjust: "The payments were changed." };
const PAPER_WIDTH = 710;

const id = PAGE.split("/")[2];
const api = `/v1/tables/${id}`;
let shown = null;
let drawChart = () => {};

fill(byId("downloads"),
  el("button", { class: "small", onclick: () => print() }, "Print"),
  el("a", { class: "button small", href: `${api}/hands.csv` }, "Hands as CSV"),
  el("a", { class: "button small", href: `${api}/players.csv` }, "Players as CSV"),
);
addEventListener("resize", () => drawChart());
addEventListener("beforeprint", () => drawChart(PAPER_WIDTH));
addEventListener("afterprint", () => drawChart());
follow(api, null, {
  onNews: show,
  onConnection: (up) => fill(byId("problem"), !up && `${unreachable().detail} Trying again.`),
}).catch((problem) => {
  if (!(problem instanceof Problem)) throw problem;
  fill(byId("problem"), problem.detail);
});

async function show(table) {
  // Most changes at a table are cards, which do not touch the sheet.
  const news = JSON.stringify([table.last_hand?.number, table.open_disputes, table.seats, table.status !== "playing" && table.version]);
  if (news === shown) return;
  const { hands, seats, players } = await wholeSheet();
  const disputes = table.open_disputes ? (await get(`${api}/disputes`)).disputes : [];
  shown = news;
  fill(byId("links"),
    el("a", { href: `/tables/${id}` }, "Table"),
    table.tournament_id && el("a", { href: `/tournaments/${table.tournament_id}` }, "Standings"),
    table.pool_id && el("a", { href: `/pools/${table.pool_id}` }, "Leaderboard"),
  );
  fill(byId("about"), about(table, seats, disputes));
  byId("sheet").hidden = false;
  byId("chart-panel").hidden = hands.length === 0;
  drawChart = (width = byId("chart").clientWidth) => hands.length && fill(byId("chart"), chart(hands, seats, width));
  drawChart();
  fill(byId("hands"), handsTable(hands, seats));
  fill(byId("figures"), figuresTable(players));
}

async function wholeSheet() {
  const hands = [];
  for (let after = 0; ; ) {
    const page = await get(`${api}/hands`, { after });
    hands.push(...page.hands);
    if (page.next === null) return { ...page, hands };
    after = page.next;
  }
}

function about(table, seats, disputes) {
  const day = new Date(table.created_at).toLocaleDateString(undefined, { dateStyle: "long" });
  const unplayed = table.hand_count > table.hands_played;
  const hands = unplayed ? `${table.hands_played} of ${counted(table.hand_count, "hand")}` : counted(table.hands_played, "hand");
  const winners = (table.winners ?? []).map((seat) => el("b", {}, nameTag(seats[seat].name)));
  const disputed = [...new Set(disputes.filter(({ rulings }) => !rulings.length).map(({ hand }) => hand))];
  return [
    `${day} · ${gameName(table.rules)} · ${hands}`,
    winners.length > 0 && [" · Won by ", listed(winners)],
    table.pool_id && " · Rated",
    table.fixed_deals && " · The host chose the cards",
    disputed.length > 0 && [table.pool_id ? " · Disputed: " : " · A ruling is awaited on ", listed(disputed.map((n) => el("a", { href: `/tables/${id}/hands/${n}` }, `hand ${n}`)))],
  ];
}

function handsTable(hands, seats) {
  const heading = (name, kind) => el("th", { scope: "col", class: kind }, name);
  const wide = ["Dealer", "Picker", "Partner", "Points"];
  return [
    el("thead", {}, el("tr", {},
      heading("#"),
      wide.map((name) => heading(name, "wide")),
      heading("×"),
      seats.map(({ seat, name }) => heading(nameTag(name ?? "Open"), `seat seat-${seat}`)),
    )),
    el("tbody", {}, hands.map((hand) => [handRow(hand), hand.ruling && rulingRow(hand)])),
    el("tfoot", {}, el("tr", {},
      el("th", { scope: "row", colspan: 2 }, "Total"),
      wide.map(() => el("td", { class: "wide" })),
      seats.map(({ score }) => el("td", { class: "seat" }, el("b", {}, signed(score)))),
    )),
  ];
}

function handRow(hand) {
  const who = (seat, otherwise) =>
    el("td", { class: "wide who" }, seat === null ? el("i", { class: "muted" }, otherwise) : nameTag(hand.holders[seat].name));
  const kind = KINDS[hand.kind] ?? titled(hand.kind);
  const factors = hand.factors.map(({ name }) => name[0].toUpperCase()).join("");
  const link = { href: `/tables/${id}/hands/${hand.number}`, "aria-label": `Replay hand ${hand.number}`, "data-key": `hand-${hand.number}` };
  return el("tr", { class: hand.ruling && "ruled", title: hand.explanation.join(" ") },
    el("th", { scope: "row" }, el("a", link, String(hand.number))),
    who(hand.dealer),
    who(hand.picker, kind),
    who(hand.partner, hand.picker === null ? "" : "Alone"),
    el("td", { class: "wide" }, String(hand.picking_points ?? ""), note(GRADES[hand.grade])),
    el("td", {},
      hand.multiplier > 1 && `×${hand.multiplier}`,
      note(factors, "wide"),
      hand.picker === null && note(kind, "narrow"),
    ),
    hand.payments.map((payment, seat) =>
      el("td", { class: "seat" },
        el("span", { class: "narrow mark" }, marks(hand, seat)),
        amount(payment), " ", el("b", {}, signed(hand.totals[seat])),
      ),
    ),
  );
}

const note = (text, when) => (text ? el("small", { class: ["muted", when] }, ` ${text}`) : null);

const marks = ({ dealer, picker, partner }, seat) =>
  [[dealer, "D"], [picker, "P"], [partner, "p"]].map(([who, mark]) => (who === seat ? mark : "")).join("");

function rulingRow({ ruling, payments }) {
  return el("tr", { class: "ruling" },
    el("td", { colspan: 6 + payments.length },
      el("span", { class: "tag gold" }, "Ruling"), ` ${RULINGS[ruling.ruling] ?? ""} `,
      ruling.reason && el("q", { class: "muted" }, nameTag(ruling.reason)),
      playedMark(ruling),
    ),
  );
}

function figuresTable(players) {
  const wonOf = (won, all) => (all ? `${won} of ${all}` : "–");
  const columns = {
    Score: (each) => amount(each.score),
    Hands: (each) => String(each.hands_played),
    "Picks won": (each) => wonOf(each.picks_won, each.picks),
    Partner: (each) => String(each.times_partner),
    "Cracks won": (each) => wonOf(each.cracks_won, each.cracks),
    "Leasters won": (each) => wonOf(each.leasters_won, each.leasters),
  };
  const ranked = [...players].sort((a, b) => a.rank - b.rank);
  return [
    el("thead", {}, el("tr", {},
      el("th", { scope: "col" }, "Player"),
      Object.keys(columns).map((name) => el("th", { scope: "col", class: "number" }, name)),
    )),
    el("tbody", {}, ranked.map((each) =>
      el("tr", {},
        el("th", { scope: "row" }, nameTag(each.name)),
        Object.values(columns).map((cell) => el("td", { class: "number" }, cell(each))),
      ),
    )),
  ];
}
