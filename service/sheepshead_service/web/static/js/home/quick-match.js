// The panel where a person asks for a rated table, and waits for it.

import { get, serverNow } from "../api.js";
import { byId, el, fill, refill } from "../dom.js";
import { known, nameInput } from "../player.js";
import { poolTerms } from "../ratings/words.js";
import { form, problemBox } from "../widgets.js";
import { counted, duration, listed } from "../words.js";
import { makeSearch, seatIn } from "./search.js";

const TERMS =
  "Play whoever else is here. The table is rated and has a clock, and if you leave it, " +
  "your seat’s score still counts for you.";
const LAPSED =
  "You are no longer waiting, and were not seated. The server did not hear from this page for a " +
  "minute, or the search was cancelled in another tab.";
const OUT_OF_TOUCH =
  "The server cannot be reached: it may be restarting, or your connection may be down. " +
  "This page keeps trying.";

/** Returns the `search`, which wants the player's news, and refresh(), which counts who waits. */
export function makeQuickMatch(pools, visitor, onSignUp) {
  let state = { seek: null };
  let pool; // the one sought in, which the operator may withdraw meanwhile
  const forPeople = () => pools.filter((each) => !each.for_programs);
  const search = makeSearch({ isOffered: (id) => forPeople().some((each) => each.id === id), show });

  let name = !visitor.me && nameInput();
  // A visitor is put in the first name field, before they have seen this one.
  byId("quick").addEventListener("input", ({ target }) => name && target.name === "name" && (name.value = target.value));
  const list = el("ul", { class: "listing" });
  const outcome = el("p", { role: "status" });
  const problem = problemBox();
  const choosing = form({}, choose, name, list);
  const title = el("h3", { tabindex: -1 });
  const [company, countdown] = [el("div", { role: "status" }), el("p", { class: "muted", role: "timer" })];
  const cancel = el("button", { onclick: search.cancel }, "Cancel");
  const waiting = el("div", { class: "waiting" }, title, company, countdown, cancel);
  const body = el("div");

  async function choose({ submitter }) {
    if (name) {
      await known(visitor, name);
      await onSignUp();
      name.remove();
      name = null;
    }
    await search.ask(submitter.value);
  }

  async function refresh() {
    ({ pools } = await get("/v1/pools", {}, { retries: [] }));
    draw();
  }

  function show(next) {
    const [was, hadFocus] = [state.seek, body.contains(document.activeElement)];
    state = next;
    draw();
    if (state.seek && !state.seek.outOfTouch && !document.hidden) refresh().catch(() => {});
    if (state.seek && !was) {
      title.focus({ preventScroll: true });
      byId("match").scrollIntoView({ block: "nearest" });
    }
    if (was && !state.seek && hadFocus) list.querySelector(`[data-key="${CSS.escape(was.pool_id)}"]`)?.focus();
  }

  function draw() {
    const { seek, me, ending } = state;
    refill(body, Boolean(seek), () => (seek ? waiting : choosing));
    const trouble = seek?.outOfTouch ? OUT_OF_TOUCH : ending?.lapsed ? LAPSED : ending?.refusal;
    refill(problem, [trouble], () => trouble);
    refill(outcome, [ending], () => ending?.cancelled && "Cancelled. You were not seated.");
    const rows = forPeople().map((each) => [each, me && seatIn(me, each.id)?.id]);
    refill(list, rows, () => rows.map(poolRow));
    if (!seek) return;
    pool = pools.find((each) => each.id === seek.pool_id) ?? pool;
    refill(title, pool.name, () => `Finding a table: ${pool.name}`);
    refill(company, [pool.waiting, seek.cancelled, seek.tooLate], () => whoWaits(seek, pool));
    cancel.hidden = Boolean(seek.tooLate);
    tick();
  }

  function tick() {
    const { seek } = state;
    if (seek) countdown.textContent = seek.cancelled || seek.outOfTouch ? "" : whenBotsFill(seek);
  }

  setInterval(tick, 250);
  const ladders = pools.filter((each) => each.for_programs);
  fill(
    byId("match"),
    forPeople().length > 0
      ? [el("h2", {}, "Quick match"), el("p", { class: "muted" }, TERMS), outcome, problem, body]
      : el("h2", {}, "Leaderboards"),
    ladders.length > 0 &&
      el(
        "p",
        { class: "ladders muted small" },
        "Programs are rated apart: ",
        listed(ladders.map(({ id, name }) => el("a", { href: `/pools/${id}` }, name))),
      ),
  ).hidden = pools.length === 0;
  draw();
  return { search, refresh };
}

/** Someone who has a seat in a pool is sent back to it, because its clock is running. */
function poolRow([pool, tableId]) {
  const { id, name, waiting } = pool;
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("strong", {}, name, waiting > 0 && [" ", el("span", { class: "tag good" }, `${waiting} waiting`)]),
      el("small", { class: "muted" }, poolTerms(pool)),
      el("small", {}, el("a", { href: `/pools/${id}`, "aria-label": `Leaderboard: ${name}`, "data-key": `board ${id}` }, "Leaderboard")),
    ),
    tableId
      ? el("a", { class: "button primary", href: `/tables/${tableId}`, "data-key": id }, "Back to your table")
      : el("button", { value: id, "aria-label": `Find a table: ${name}`, "data-key": id }, "Find a table"),
  );
}

function whoWaits({ cancelled, tooLate }, { waiting, rules: { players } }) {
  if (tooLate) return el("p", {}, "It is too late to cancel: your table is being made.");
  if (cancelled) return el("p", {}, "Cancelling…");
  const others = Math.max(0, waiting - 1);
  const chairs = Array.from({ length: players }, (_, place) => el("span", { class: place <= others && "taken" }));
  const who = others === 0 ? "Only you are waiting so far" : `You and ${counted(others, "other")} are waiting`;
  return [el("div", { class: "chairs", "aria-hidden": "true" }, chairs), el("p", {}, `${who}.`)];
}

function whenBotsFill({ fills_at: at }) {
  if (at === null) return "No bots play here, so the table starts when it is full.";
  const left = Math.ceil((Date.parse(at) - serverNow()) / 1000);
  return left > 0 ? `House bots fill the empty seats within ${duration(left)}.` : "Seating you now…";
}
