// Who is at this browser, and how they come to sit down.

import { currentToken, get, keepToken, patch, post, randomHex, signingIn } from "./api.js";
import { el } from "./dom.js";
import { keepUp } from "./follow.js";
import { postForReceipt } from "./receipts.js";
import { LINKED_TOKEN } from "./site.js";
import { GLANCE_MS, isHidden, rest } from "./tab.js";

const FEED_WAIT_SECONDS = 25;
const SEEKING_WAIT_SECONDS = 2; // a poll vouches for a seeker until it ends, even if they have gone
const FEED_RETRY_MS = 2000;
const IDLE_GLANCE_MS = 30_000;

/** The reply of `GET /v1/me`, or null for a visitor with no token that the server knows. */
export function whoAmI() {
  const asked = readMe();
  firstAsked ??= asked;
  return asked;
}

let firstAsked;

/** The same as the page opened, with no request if the page has asked already. */
export const whoCame = () => firstAsked ?? whoAmI();

/** Whether a personal link opened this page, and signed its player in. */
export const cameByLink = async () => LINKED_TOKEN !== null && !(await signingIn);

async function readMe() {
  await signingIn;
  try {
    return currentToken() ? await get("/v1/me") : null;
  } catch (problem) {
    if (problem.status === 401) return null;
    throw problem;
  }
}

export const nameInput = () =>
  el("input", {
    name: "name",
    required: true,
    maxlength: 40,
    autocomplete: "nickname",
    placeholder: "Your name",
    "aria-label": "Your name",
  });

/**
 * The player, signed up under the `name` field's text if `visitor.me` is null. The field is still
 * there if what followed was refused, and they may have corrected it since.
 */
export async function known(visitor, name) {
  const typed = name && name.value.trim();
  if (!visitor.me) {
    visitor.me = await post("/v1/players", { name: typed });
    keepToken(visitor.me.token);
  } else if (name && typed !== visitor.me.name) {
    visitor.me.name = (await patch("/v1/me", { name: typed })).name;
  }
  return visitor.me;
}

/** If no entropy comes after this browser's, nobody else can have chosen a deal. */
export const sit = (tableId, wishes) =>
  postForReceipt(`/v1/tables/${tableId}/seats`, { ...wishes, entropy: randomHex() });

/** For a seat that came with its table. Play goes on as well without, so a refusal is let pass. */
export const addEntropy = (tableId) =>
  postForReceipt(`/v1/tables/${tableId}/entropy`, { entropy: randomHex() }).catch(() => {});

export const seatedAt = (me) => me.tables.filter((table) => table.you !== null);

const isSeeking = (me) => me.seeks?.length > 0; // in an upgrade, an older server may have answered

/**
 * Calls onNews with `GET /v1/me` now, whenever the feed has news of the player's tables, and every few
 * seconds while they seek one. What it is given was read after the last interrupt().
 * Resolves when the browser has no token any more.
 */
export function followMe(onNews, onLost) {
  async function round(signal) {
    if (!currentToken()) return false;
    const me = await get("/v1/me", {}, { retries: [] });
    if (!signal.aborted) await onNews(me);
    if (signal.aborted) return true;
    if (isHidden()) return isSeeking(me) ? rest(GLANCE_MS) : glanceUntilNews(me, signal);
    const wait = isSeeking(me) ? SEEKING_WAIT_SECONDS : FEED_WAIT_SECONDS;
    return get("/v1/me/events", { after: me.feed_seq, wait }, { retries: [], signal });
  }
  return keepUp(round, { onLost, passes: ({ code }) => code !== "suspended", retryMs: FEED_RETRY_MS });
}

/** Or until an interruption. */
async function glanceUntilNews({ feed_seq: after }, signal) {
  while (!signal.aborted) {
    await rest(IDLE_GLANCE_MS);
    if ((await get("/v1/me/events", { after, limit: 1 })).last_seq !== after) return;
  }
}
