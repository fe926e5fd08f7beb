// One seek, from the asking to the table, through reloads, cancelling and lost connections.

import { Problem, currentToken, get, post, remove } from "../api.js";
import { seatedAt } from "../player.js";
import { leaveNote, takeNote } from "../seek-notes.js";
import { onSite } from "../site.js";
import { interrupt } from "../tab.js";

const TABLES_SEARCHED = 5;
/** How long after a reload the withdrawal that the old page sent may still arrive. */
const STRAY_MS = 10_000;

const seeksPath = (poolId) => `/v1/pools/${poolId}/seeks`;

export const seatIn = (me, poolId) =>
  seatedAt(me).find((table) => table.pool_id === poolId && table.status !== "finished");

/**
 * show({ seek, me, ending }) is called at each change. `seek` is null, or the server's with
 * `cancelled`, `tooLate` and `outOfTouch`. `ending` says why the last one ended with no table.
 * Only seeks in the pools that isOffered(id) are this page's business.
 */
export function makeSearch({ isOffered, show }) {
  let seek = null;
  let asking = null; // the pool, until the server answers
  let me, ending, token;
  let gone = false; // the page is being left
  const wasReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const [again, before] = [takeNote("again"), takeNote("reload")];
  let resumed = wasReloaded ? before : null;
  let wanted = again ?? resumed;

  const tell = () => show({ seek, me, ending });

  function end(why) {
    [seek, ending] = [null, why];
    tell();
  }

  function begin(found) {
    [seek, ending, token] = [{ ...found }, null, currentToken()];
    tell();
  }

  async function ask(poolId) {
    [asking, token] = [poolId, currentToken()];
    try {
      begin(await post(seeksPath(poolId)));
    } finally {
      asking = null;
      interrupt(); // news that was read before the seek would not have it
    }
  }

  const askUnbidden = (poolId) =>
    ask(poolId).catch((problem) => {
      if (!(problem instanceof Problem)) throw problem;
      end({ refusal: problem.detail });
    });

  /** If it fails, the next news still lists the seek, and it is tried again. */
  async function withdraw(mine) {
    try {
      await remove(seeksPath(mine.pool_id), { retries: [] });
      interrupt(); // only the next news can say that no table was made first
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      mine.tooLate ||= problem.code === "already_seated";
      tell();
    }
  }

  function goTo(table) {
    if (seek?.cancelled) leaveNote("too-late", table.id);
    [seek, gone] = [null, true];
    location.assign(onSite(`/tables/${table.id}`));
  }

  /** A phone that slept may have missed the whole of its table. */
  async function missedTable({ pool_id: poolId, since }) {
    const { tables } = await get("/v1/me/tables", { status: "finished", limit: TABLES_SEARCHED });
    return tables.find((each) => each.pool_id === poolId && Date.parse(each.created_at) >= Date.parse(since));
  }

  async function follow(mine) {
    mine.outOfTouch = false;
    const table = seatIn(me, mine.pool_id);
    if (table) return goTo(table);
    if (me.seeks.some((each) => each.pool_id === mine.pool_id))
      return mine.cancelled && !mine.tooLate ? withdraw(mine) : tell();
    const missed = await missedTable(mine).catch(() => null);
    if (gone) return null;
    if (missed) return goTo(missed);
    if (mine.cancelled) return end({ cancelled: true });
    if (mine.pool_id !== resumed || performance.now() > STRAY_MS) return end({ lapsed: true });
    resumed = null;
    return askUnbidden(mine.pool_id);
  }

  /** A seek that this page did not make: from the page before it, another tab or another device. */
  function pickUp() {
    const poolId = wanted;
    wanted = null;
    if (poolId && !isOffered(poolId)) return end({ refusal: "That game is not offered here now." });
    if (poolId && seatIn(me, poolId)) return goTo(seatIn(me, poolId));
    const found = me.seeks.find((each) => isOffered(each.pool_id));
    if (found) return begin(found);
    return poolId ? askUnbidden(poolId) : tell();
  }

  // A page cannot tell a reload from leaving, so it withdraws for both, and a reload asks again.
  addEventListener("pagehide", ({ persisted }) => {
    const poolId = seek?.pool_id ?? asking;
    gone = true;
    if (!poolId) return;
    remove(seeksPath(poolId), { as: token, keepalive: true, retries: [] }).catch(() => {});
    if (!persisted && !seek?.cancelled && token === currentToken()) leaveNote("reload", poolId);
    [seek, asking] = [null, null];
  });

  return {
    ask,
    cancel() {
      seek.cancelled = true;
      tell();
      return withdraw(seek);
    },
    /** Takes each reply of `GET /v1/me`. */
    hear(news) {
      // In an upgrade, an older server may have answered.
      if (!news.seeks || asking || gone) return null;
      me = news;
      return seek ? follow(seek) : pickUp();
    },
    loseTouch() {
      if (seek) seek.outOfTouch = true;
      tell();
    },
    forgotten: () => seek && end({ refusal: "This server no longer knows you. Reload the page to start again." }),
  };
}
