// Keeping a page up to date with a table or a tournament.

import { Problem, get, sleep } from "../js/api.js";
import { byId } from "../js/dom.js";

const BETWEEN_READS_MS = 400;
const AT_REST_MS = 5000;

/** Call `show` with the view at `path`, now and whenever it changes, through any outage. */
export async function follow(path, show) {
  for (let after = null; ; ) {
    try {
      const view = await get(path, { after, wait: after === null ? null : 25 });
      if (view.version !== after) await show(view);
      after = view.version;
      byId("problem").textContent = "";
      // These answer at once, and a ruling can still change them.
      await sleep(["finished", "paused"].includes(view.status) ? AT_REST_MS : BETWEEN_READS_MS);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      byId("problem").textContent = problem.passing ? `${problem.detail} Trying again.` : problem.detail;
      if (!problem.passing) return;
      after = null;
      await sleep(AT_REST_MS);
    }
  }
}
