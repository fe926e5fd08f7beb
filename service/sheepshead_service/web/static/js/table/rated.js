// What is different at a pool's table.

import { Problem, get } from "../api.js";
import { el, fill, nameTag } from "../dom.js";
import { ratingFigure } from "../ratings/words.js";
import { leaveNote } from "../seek-notes.js";
import { onSite } from "../site.js";
import { isHidden, rest } from "../tab.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 10_000;

export const RATED = "This table is rated. It never pauses: if your time runs out, a bot makes that move.";
export const LEAVING =
  "Leave this rated table? A bot plays your seat to the end, and its score still counts for you. " +
  "You cannot come back.";

export const leaversNote = ({ seats, rated_seat: seat }) =>
  el("p", { class: "muted" }, "You have left. ", nameTag(seats[seat].name), " plays your seat, and its score still counts for you.");

/** A table is counted a moment after it finishes, so this line fills itself in. */
export function newRating(view, me) {
  const line = el("p", { class: "new-rating", role: "status" }, "Working out your rating…");
  ratingAfter(view, me).then((rating) =>
    fill(line, rating && ["Your rating is now ", ratingFigure(rating), rating.rank && `, in place ${rating.rank}`, "."]),
  );
  return line;
}

/** Null if there will be none, as when the pool is no longer offered. */
async function ratingAfter({ pool_id: poolId, created_at: began }, me) {
  const profile = `/v1/players/${me.id}`;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      const { points } = await get(`${profile}/ratings/${poolId}`);
      if (Date.parse(points.at(-1)?.at) > Date.parse(began))
        return (await get(profile)).ratings.find((each) => each.pool_id === poolId) ?? null;
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (!problem.passing) return null;
    }
    await rest(isHidden() ? Infinity : pause);
  }
}

export function waysOn({ pool_id: poolId }, played) {
  const again = () => {
    leaveNote("again", poolId);
    location.assign(onSite("/"));
  };
  return [
    played && el("button", { class: "primary", onclick: again }, "Play again"),
    el("a", { class: "button", href: `/pools/${poolId}` }, "Leaderboard"),
  ];
}
