// Following a table through dropped connections and restarts of the server.

import { get, sleep } from "../api.js";

const WAIT_SECONDS = 25;
const RETRY_MS = 1000;
const FINISHED_POLL_MS = 3000; // a finished table answers at once, but a rematch or a ruling may come

/** Calls onNews(view, events) at each change. Throws only for a problem that will not pass. */
export async function follow(path, first, { onNews, onConnection }) {
  let after = first.version;
  let status = first.status;
  let connected = true;
  for (;;) {
    try {
      const query = { after, wait: connected ? WAIT_SECONDS : 0 };
      const { events, version } = await get(`${path}/events`, query, {
        retries: [],
        signal: interruption(),
      });
      if (events.length > 0) {
        const view = await get(path, {}, { retries: [] });
        [after, status] = [events.at(-1).seq, view.status];
        onNews(view, events);
      }
      // After a failover the log can be shorter than what was seen, and only a fresh start is safe.
      if (version < after) return location.reload();
      if (!connected) onConnection((connected = true));
      if (status === "finished" && after === version) await sleep(FINISHED_POLL_MS);
    } catch (problem) {
      if (!problem.passing) throw problem;
      onConnection((connected = false));
      await sleep(RETRY_MS);
    }
  }
}

let current;

/** A request that was held while the network went away may never be answered. */
function interruption() {
  current = new AbortController();
  return current.signal;
}

for (const change of ["online", "offline"]) addEventListener(change, () => current?.abort());
