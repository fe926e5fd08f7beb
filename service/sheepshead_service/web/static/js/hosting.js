// Making an online table, and going to it.

import { post } from "./api.js";
import { sit } from "./player.js";
import { onSite } from "./site.js";

export const STEADY_MS = 800;
export const USUAL_BOT = "tavern";

/**
 * Resolves to the table's id, while this page is still there.
 * The host sits only once the table is made, since entropy that came with it would prove less.
 */
export async function host(me, settings, playing = true) {
  const own = playing ? { kind: "open", player_id: me.id } : { kind: "open" };
  const { id } = await post("/v1/tables", { ...settings, seats: [own] });
  if (playing) await sit(id);
  location.assign(onSite(`/tables/${id}`));
  return id;
}

/** The game that "Play now" gives unless another is chosen. */
export async function playAgainstBots(me, preset = "standard", bot = USUAL_BOT) {
  await host(me, { rules: { preset }, fill_with: bot, pace_ms: STEADY_MS });
}
