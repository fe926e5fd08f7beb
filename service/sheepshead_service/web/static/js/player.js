// Who is at this browser, and how they come to sit down.

import { Problem, currentToken, get, keepToken, post, randomHex, sleep } from "./api.js";
import { el } from "./dom.js";

const FEED_WAIT_SECONDS = 25;
const FEED_RETRY_MS = 2000;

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

/** With entropy from this browser in the shuffle, the server alone cannot have chosen a deal. */
export const sit = (tableId, wishes) =>
  post(`/v1/tables/${tableId}/seats`, { ...wishes, entropy: randomHex() });

/** For a seat that the server gave out. Play goes on as well without, so a refusal is let pass. */
export const addEntropy = (tableId) =>
  post(`/v1/tables/${tableId}/entropy`, { entropy: randomHex() }).catch(() => {});

/** Yields `GET /v1/me` now, and again whenever the feed has news of the player's tables. */
export async function* newsOfMe() {
  while (currentToken()) {
    try {
      const me = await get("/v1/me");
      yield me;
      await get("/v1/me/events", { after: me.feed_seq, wait: FEED_WAIT_SECONDS });
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      await sleep(FEED_RETRY_MS);
    }
  }
}
