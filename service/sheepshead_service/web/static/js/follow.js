// The one loop by which every page keeps up with the server: through dropped connections, restarts
// of the server, and time in a hidden tab.

import { Problem } from "./api.js";
import { interruption, rest } from "./tab.js";

const RETRY_MS = 1000;

/**
 * Runs round(signal) until it resolves to false. A round reads the news, passes it on, and waits for
 * more. Its signal aborts when the tab, the network or the player changes, and a new round begins.
 * onLost(problem) hears of each failure that passes(problem). Any other is thrown.
 */
export async function keepUp(round, { onLost = () => {}, passes = (problem) => problem.passing, retryMs = RETRY_MS } = {}) {
  for (;;) {
    const signal = interruption();
    try {
      if ((await round(signal)) === false) return;
    } catch (problem) {
      if (!(problem instanceof Problem && passes(problem))) throw problem;
      if (signal.aborted) continue;
      onLost(problem);
      await rest(retryMs);
    }
  }
}
