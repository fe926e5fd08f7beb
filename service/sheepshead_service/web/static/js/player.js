// Who is at this browser, and how they come to sit down.

import { Problem, currentToken, get, keepToken, post, randomHex } from "./api.js";
import { el } from "./dom.js";
import { postForReceipt } from "./receipts.js";
import { GLANCE_MS, interruption, isHidden, rest } from "./tab.js";

const FEED_WAIT_SECONDS = 25;
const FEED_RETRY_MS = 2000;
const IDLE_GLANCE_MS = 30_000;

/** The reply of `GET /v1/me`, or null for a visitor with no token that the server knows. */
export async function whoAmI() {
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

export async function signUp(name) {
  const player = await post("/v1/players", { name: name.trim() });
  keepToken(player.token);
  return player;
}

/** If no entropy comes after this browser's, nobody else can have chosen a deal. */
export const sit = (tableId, wishes) =>
  postForReceipt(`/v1/tables/${tableId}/seats`, { ...wishes, entropy: randomHex() });

/** For a seat that came with its table. Play goes on as well without, so a refusal is let pass. */
export const addEntropy = (tableId) =>
  postForReceipt(`/v1/tables/${tableId}/entropy`, { entropy: randomHex() }).catch(() => {});

/** Yields `GET /v1/me` now, and again whenever the feed has news of the player's tables. */
export async function* newsOfMe() {
  while (currentToken()) {
    const signal = interruption();
    try {
      const me = await get("/v1/me");
      yield me;
      if (isHidden()) await glanceUntilNews(me);
      else await get("/v1/me/events", { after: me.feed_seq, wait: FEED_WAIT_SECONDS }, { signal });
    } catch (problem) {
      if (!(problem instanceof Problem) || problem.code === "suspended") throw problem;
      if (!signal.aborted) await rest(FEED_RETRY_MS);
    }
  }
}

/** Or until the tab is shown. A hidden tab must still take an entrant to their table. */
async function glanceUntilNews({ feed_seq: after, tournaments }) {
  while (isHidden()) {
    await rest(tournaments.length > 0 ? GLANCE_MS : IDLE_GLANCE_MS);
    if ((await get("/v1/me/events", { after, limit: 1 })).last_seq !== after) return;
  }
}
