// Keeping a page up to date with a tournament.

import { Problem, get, sleep } from "../js/api.js";
import { byId } from "../js/dom.js";
import { interruption, isHidden, rest } from "../js/tab.js";

const BETWEEN_READS_MS = 400;
const AT_REST_MS = 5000;

/** Call `show` with the view at `path`, now and whenever it changes, through any outage. */
export async function follow(path, show) {
  for (let after = null; ; ) {
    while (after !== null && isHidden()) await rest(Infinity);
    const signal = interruption();
    try {
      const view = await get(path, { after, wait: after === null ? null : 25 }, { signal });
      if (view.version !== after) await show(view);
      after = view.version;
      byId("problem").textContent = "";
      // A finished one answers at once, and a ruling can still change it.
      await (view.status === "finished" ? rest(AT_REST_MS) : sleep(BETWEEN_READS_MS));
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (signal.aborted) continue;
      byId("problem").textContent = problem.passing ? `${problem.detail} Trying again.` : problem.detail;
      if (!problem.passing) return;
      after = null;
      await rest(AT_REST_MS);
    }
  }
}
