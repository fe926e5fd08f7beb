// The page at /tables/{id}/score.

import { Problem, get, randomHex, request, unreachable } from "../api.js";
import { byId, el, fill, nameTag, refill } from "../dom.js";
import { watchLink } from "../share.js";
import { wholeSheet } from "../sheet/read.js";
import { tableTitle } from "../sheet/title.js";
import { PAGE, onSite } from "../site.js";
import { follow } from "../table/feed.js";
import { explainTerms } from "../terms.js";
import { orFail } from "../widgets.js";
import { listed } from "../words.js";
import { sameSeats } from "./deals.js";
import { allHands, lastHand } from "./hands.js";
import { hostPanel } from "./host.js";
import { keepKey, keptKey, keyHeader } from "./keys.js";
import { makeNextHand } from "./next-hand.js";
import { makeOutbox } from "./outbox.js";
import { players } from "./players.js";
import { unsent } from "./unsent.js";

const id = PAGE.split("/")[2];
const path = `/v1/tables/${id}`;
const ONCE = { retries: [] };

/** The keys to try: a link's first, and then the one kept, which an old link must not cost. */
let keys = [];
let connected = true;
let afterTry = () => {};

/** What the page's parts share. */
const table = {
  view: null,
  sheet: null,
  names: null,
  mayScore: false,
  hostsKey: null,
  lastSaved: 0, // the view may not have caught up with it
  outbox: makeOutbox(id, {
    send: sendHand,
    onChange() {
      afterTry();
      draw();
    },
  }),
  nextTry: () => new Promise((resolve) => (afterTry = resolve)),
  draw,
  async change(method, route, body) {
    await call(method, route, body, randomHex());
    await catchUp();
  },
  /** For a change that must not overtake the hands that were played before it. */
  changeInTurn(...change) {
    if (table.outbox.entries().length === 0) return table.change(...change);
    throw new Problem({ detail: "That must wait until every hand has been sent." });
  },
};
const nextHand = makeNextHand(table);

function call(method, route, body, idempotencyKey, options) {
  const headers = { ...keyHeader(keys[0]), ...(method === "POST" && { "Idempotency-Key": idempotencyKey }) };
  const text = method === "DELETE" ? undefined : JSON.stringify(body ?? {});
  return request(method, `${path}/${route}`, { headers, body: text, ...options });
}

/** The server pays a hand to those who were `present`. If others are now, the keeper must say which. */
async function requireSamePlayers({ number, hand, replaces }) {
  const { present, next_hand: next } = (await viewWithKey()).real_cards;
  const theirs = replaces ? table.sheet?.hands[number - 1]?.present : number === next && present;
  if (theirs && hand.present && !sameSeats(hand.present, theirs))
    throw new Problem({ status: 409, code: "players_changed" });
}

async function sendHand({ key, number, hand, replaces, present }) {
  const told = { ...hand, present: present ?? hand.present };
  const [route, body] = replaces
    ? [`hands/${number}/corrections`, { ...told, reason: "Entered on two phones" }]
    : ["hands", { ...told, number }];
  try {
    if (!present) await requireSamePlayers({ number, hand, replaces });
    const row = await call("POST", route, body, key, ONCE);
    if (row?.number !== number) throw unreachable(); // a tavern's Wi-Fi may answer with its own page
    table.lastSaved = Math.max(table.lastSaved, number);
  } catch (problem) {
    if (!problem.passing) await catchUp(); // to show what the hand ran into
    throw problem;
  }
  await catchUp();
}

/** A stream's view cannot say what the key allows, so the view is always read with it. */
async function viewWithKey() {
  const [key] = keys;
  const view = await get(path, {}, { headers: keyHeader(key), ...ONCE }).catch((problem) => {
    if (problem.code !== "not_scorekeeper" || !key) throw problem;
  });
  if (view === undefined || (keys.length > 1 && view.real_cards?.may_score === false)) {
    keys = keys.filter((each) => each !== key);
    keepKey(id, keys[0]);
    return viewWithKey();
  }
  if (!view?.id) throw unreachable();
  if (view.real_cards?.may_score) keepKey(id, key);
  return view;
}

async function refresh() {
  const view = await viewWithKey();
  if (view.cards !== "real") return location.replace(onSite(`/tables/${id}`));
  const sheet = await wholeSheet(path, ONCE);
  if (view.version < table.view?.version) return;
  if (!table.view) tableTitle(view).then((title) => (fill(byId("title"), title).hidden = !title));
  const { may_score: mayScore, scorekeeper_key: hostsKey } = view.real_cards;
  Object.assign(table, { view, sheet, mayScore, hostsKey, names: sheet.seats.map(({ name }) => name) });
  draw();
}

/** If this fails, following the table makes it good. */
const catchUp = () =>
  refresh().catch((problem) => {
    if (!(problem instanceof Problem)) throw problem;
  });

function draw() {
  const { view, sheet, names, mayScore, hostsKey, outbox } = table;
  const panel = (name, isShown, facts, build) => {
    (byId(`${name}-panel`) ?? byId(name)).hidden = !isShown;
    if (isShown) refill(byId(name), facts, build);
  };
  const waiting = outbox.entries().length > 0 && !nextHand.isSaving();
  const refusal = outbox.refusal();
  panel("unsent", waiting, [outbox.entries(), refusal, refusal ? view?.version : names], () => unsent(table));
  byId("connection").hidden = connected || waiting;
  if (!view) return;

  const facts = [view.version, mayScore];
  const closed = whyClosed();
  nextHand.draw();
  panel("links", true, id, () => links(view));
  panel("closed", closed, facts, () => closed);
  panel("last", true, facts, () => lastHand(table));
  panel("all", sheet.hands.length > 0, facts, () => allHands(table));
  panel("players", mayScore, [view.real_cards.present, names, view.status], () => players(table));
  panel("watch", true, id, () => watchLink(id));
  panel("host", hostsKey, [hostsKey, view.status], () => hostPanel(table));
  byId("last").dataset.number = sheet.hands.length;
  byId("table").hidden = false;
}

const links = ({ tournament_id: tournament }) => [
  el("a", { href: `/tables/${id}/sheet` }, "Sheet"),
  tournament && el("a", { href: `/tournaments/${tournament}` }, "Standings"),
];

/** Why no hand can be entered, or null if one can. */
function whyClosed() {
  const { view, names, mayScore } = table;
  const toSheet = el("a", { class: "button primary", href: `/tables/${id}/sheet` }, "See the score sheet");
  const say = (title, words, ...more) => [el("h2", {}, title), el("p", {}, words), more];
  if (view.status === "finished" && mayScore && view.real_cards.next_hand !== null)
    return say("A hand was struck out", "The table has finished, but you can play one more in its place.", toSheet);
  if (view.status === "finished") {
    const winners = (view.winners ?? []).map((seat) => nameTag(names[seat]));
    const won = winners.length > 0 && ["Won by ", listed(winners), ". "];
    const mending =
      view.real_cards.totals.length > 0
        ? "The host entered its totals in place of its hands, and can correct those."
        : !mayScore && "Only the host can correct a hand now.";
    return say("The table has finished", [won, mending], toSheet);
  }
  if (!mayScore) {
    const words = "To keep the score, ask the host for the scorekeeper's link. If you had one, it may have been replaced.";
    return say("You can only watch", words, toSheet);
  }
  if (view.real_cards.playing.length === 0) return say("Too few are at the table", "Seat someone under Players.");
  return view.real_cards.next_hand === null ? say("The sheet is full", "No more hands can be entered.", toSheet) : null;
}

/** The key leaves the address, so that sharing or showing that gives nothing away. */
function takeKey() {
  const given = new URLSearchParams(location.hash.slice(1)).get("key")?.replace(/[^!-~]/g, "");
  if (given !== undefined) history.replaceState(null, "", onSite(PAGE));
  keys = [...new Set([given, keptKey(id), ...keys].filter(Boolean))];
  if (!keptKey(id)) keepKey(id, given);
}

// A new link opened over this page changes only the fragment.
addEventListener("hashchange", async () => {
  takeKey();
  await catchUp();
  if (table.outbox.refusal()?.status < 409) table.outbox.settle({});
});
explainTerms();
takeKey();
draw();
table.outbox.sendAll();
orFail(() =>
  follow(path, null, {
    onNews: (view) => view.version === table.view?.version || refresh(),
    onConnection(up) {
      connected = up;
      draw();
    },
  }),
);
