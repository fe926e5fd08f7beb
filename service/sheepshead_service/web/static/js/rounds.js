// Where an entrant is to play. It asks now and then, and holds none of a browser's six connections.

import { get } from "./api.js";
import { keepUp } from "./follow.js";
import { whoAmI } from "./player.js";
import { GLANCE_MS, isHidden, rest } from "./tab.js";

const MOST_GLANCES = 16;

/**
 * Gives onPlaces the player's places, { tournament, round, table }, in the rounds that are in play: now,
 * and whenever they may have changed, until the player is in no tournament.
 * A hidden tab asks nothing unless it is `urgent`.
 */
export function followPlaces(me, onPlaces, { urgent }) {
  const views = new Map(); // a view can be large, so each is read once a round
  const finished = new Set();
  let after = me.feed_seq;
  let known = me; // until the first round has used it
  let glances = 1;

  async function placeIn({ id, round: number }, player) {
    if (number > (views.get(id)?.rounds.length ?? 0)) views.set(id, await get(`/v1/tournaments/${id}`));
    const round = views.get(id)?.rounds.at(-1);
    const table = round?.tables.find((each) => each.player_ids.includes(player.id));
    return table?.status === "playing" && !finished.has(table.id) && { tournament: views.get(id), round, table };
  }

  async function untilWanted() {
    while (isHidden() && !urgent) await rest(Infinity);
  }

  async function glance() {
    await rest(GLANCE_MS);
    await untilWanted();
  }

  async function newsWithin(most) {
    for (let n = 0; n < most; n += 1) {
      await glance();
      const { events, missed, last_seq: last } = await get("/v1/me/events", { after }, { retries: [] });
      after = last;
      if (missed) views.clear();
      for (const event of events) if (event.type === "finished") finished.add(event.table_id);
      if (missed || events.some(({ type }) => ["seated", "unseated", "finished"].includes(type))) return true;
    }
    return false;
  }

  // The feed tells of a table just before its round shows, and not at all of a tournament's end.
  // So the player is read again soon after any news, and then less and less often.
  async function round() {
    const player = known ?? (await untilWanted().then(whoAmI));
    known = null;
    const entered = player?.tournaments.filter((each) => each.you !== null) ?? [];
    onPlaces((await Promise.all(entered.map((each) => placeIn(each, player)))).filter(Boolean));
    if (entered.length === 0) return false;
    glances = (await newsWithin(glances)) ? 1 : Math.min(2 * glances, MOST_GLANCES);
    return true;
  }

  return keepUp(round, {
    onLost: () => (glances = 1),
    passes: (problem) => problem.passing || problem.status === 401, // another tab may have replaced the token
    retryMs: GLANCE_MS,
  });
}
