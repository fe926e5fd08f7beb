// The page at /tables/{id}.

import { Problem, get, serverNow } from "../api.js";
import { byId, el, fill, refill } from "../dom.js";
import { disputeRow } from "../draw/ruling.js";
import { addEntropy, whoAmI } from "../player.js";
import { postForReceipt } from "../receipts.js";
import { realCardsPage } from "../score/keys.js";
import { takeNote } from "../seek-notes.js";
import { PAGE, onSite } from "../site.js";
import { explainTerms, glossaryList } from "../terms.js";
import { attempt, orFail } from "../widgets.js";
import { prose } from "../words.js";
import { controls, houseRules, isAlone, links, resumeButton } from "./controls.js";
import { makeEvidence } from "./evidence.js";
import { follow } from "./feed.js";
import { recordUpTo } from "./narration.js";
import { makePacer } from "./pacer.js";
import { claim, door, seatList, vacancies } from "./seating.js";
import { makeStage, namesAt } from "./stage.js";

const NOTICE_MS = 10_000;
const STALL_MARGIN_MS = 2000; // the server's time is known only this closely
const CHANGE_DISPUTES = ["dispute_raised", "dispute_ruled", "player_erased"];

let latest, noticeTimer, stallTimer;
let lastClick = {}; // the hand that it was made on, and a promise of whether that turn is taken

/** What the page's parts share. */
const table = {
  path: `/v1${PAGE}`,
  me: null,
  rulebook: null,
  disputes: [],
  hasSat: false, // since the page was opened, or ever at a pool's table
  bot: null, // the kind that the host is seating
  get isHost() {
    return table.me?.id === latest.host_id;
  },
  take,
  complain(detail, ms = NOTICE_MS) {
    fill(byId("notice"), detail ? el("span", {}, prose(detail, namesAt(latest))) : null);
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => fill(byId("notice")), ms);
  },
  /** A button whose `work` may resolve to a new view. */
  button(label, work, style) {
    const onclick = attempt(async () => {
      const view = await work();
      if (view) take(view);
    }, table.complain);
    return el("button", { type: "button", class: style, onclick, "data-key": label }, label);
  },
};

const finalHand = (number) =>
  get(`${table.path}/hands/${number}/replay`).then(
    (step) => step.hand,
    () => null,
  );
const pacer = makePacer({ show: makeStage(table, { act, goOn: () => pacer.goOn() }), finalHand });
const checkReceipts = makeEvidence(table);
let readingDisputes = Promise.resolve(); // one at a time, or a slow reply could undo a later one

function readDisputes() {
  const read = async () => {
    table.disputes = (await get(`${table.path}/disputes`)).disputes;
    const options = { target: "_blank", rated: latest.pool_id };
    const rows = table.disputes.map((dispute) => disputeRow(latest.id, dispute, options));
    fill(
      byId("disputes"),
      rows.length > 0 && [el("h2", {}, "Disputes"), el("ul", { class: "listing" }, rows.reverse())],
    );
    if (rows.length > 0) pacer.push(latest, []); // the last hand may have been ruled on
  };
  readingDisputes = readingDisputes.then(attempt(read, table.complain));
}

/** The panels follow the newest view at once. The stage gets there at its own pace. */
function take(view, events = []) {
  if (view.version >= (latest?.version ?? 0)) latest = view;
  table.hasSat ||= (latest.rated_seat ?? latest.you) !== null;
  pacer.push(latest, events);
  checkReceipts(latest);
  if (events.some(({ type }) => CHANGE_DISPUTES.includes(type))) readDisputes();
  const { seats, you, status, join_code: code, removed } = latest;
  const holders = seats.map((seat) => [seat.kind, seat.player_id, seat.claimed_by, seat.reserved_for]);
  // A visitor may be typing a name while others sit down.
  const doorFacts = you === null && !table.isHost ? vacancies(latest, table.me) : holders;
  refill(byId("door"), [doorFacts, you, status, code, removed], () => [
    resumeButton(latest, table),
    door(latest, table),
  ]);
  refill(byId("seats"), [seats, you, status], () => seatList(latest, namesAt(latest), table));
  refill(byId("links"), [status, latest.open_disputes], () => links(latest));
  drawControls();
}

/** A hand stalls by standing still, so no news comes when it does. */
function drawControls() {
  const { you, status, join_code: code, ending, may_end: mayEnd, may_cut_short_at: at } = latest;
  const wait = at ? Date.parse(at) - serverNow() : Infinity;
  clearTimeout(stallTimer);
  if (at && wait > 0) stallTimer = setTimeout(drawControls, wait + STALL_MARGIN_MS);
  const facts = [you, status, code, ending, mayEnd, isAlone(latest), wait <= 0];
  refill(byId("controls"), facts, () => controls(latest, table, wait <= 0));
}

/** A second click on one turn waits for the first, and counts only if that one is refused. */
function act(action, seen) {
  const hand = JSON.stringify(seen.hand);
  const earlier = Promise.resolve(lastClick.hand === hand && lastClick.taken);
  lastClick = { hand, taken: earlier.then((taken) => taken || tryMove(action, seen)) };
}

async function tryMove(action, seen) {
  table.complain(null);
  try {
    take(await send(action, seen));
    return true;
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    table.complain(
      problem.code === "stale_version"
        ? "The table has moved on. Have another look."
        : problem.detail,
    );
    return false;
  }
}

/** The version keeps a slow click from landing on a later turn than the one that was on screen. */
async function send(action, seen) {
  try {
    return await postForReceipt(`${table.path}/actions`, action, { version: seen.version });
  } catch (problem) {
    if (problem.code !== "stale_version") throw problem;
    const now = await get(table.path);
    take(now);
    if (JSON.stringify(now.hand) !== JSON.stringify(seen.hand)) throw problem;
    return send(action, now); // only a hint, a seat or the like came between
  }
}

explainTerms();
orFail(async () => {
  [table.me, table.rulebook] = await Promise.all([whoAmI(), get("/v1/rules")]);
  table.bot = table.rulebook.bots.at(-1);
  const view = await get(table.path);
  if (view.cards === "real") return location.replace(onSite(realCardsPage(view)));
  await recordUpTo(view, namesAt(view));
  take(view);
  if (view.last_hand) readDisputes();
  fill(byId("glossary"), glossaryList());
  fill(byId("house-rules"), houseRules(view, table.rulebook));
  byId("game").hidden = false;
  const seatedByServer = view.tournament_id || view.pool_id;
  if (seatedByServer && view.you !== null && view.hands_played === 0) addEntropy(view.id);
  if (takeNote("too-late") === view.id)
    table.complain("It was too late to cancel: you had been seated, and this table counts.");
  await follow(table.path, view, {
    onNews: take,
    onConnection: (up) => (byId("connection").hidden = up),
    isPlaying: () => latest.you !== null || Boolean(claim(latest, table.me)),
  });
});
