// Keeping a page up to date with the tournament in its address.

import { get, sleep } from "../api.js";
import { byId, fill } from "../dom.js";
import { keepUp } from "../follow.js";
import { PAGE } from "../site.js";
import { isHidden, rest } from "../tab.js";

const WAIT_SECONDS = 25;
const BETWEEN_READS_MS = 400;
const AT_REST_MS = 5000;

export const HOME = `/tournaments/${PAGE.split("/")[2]}`;
export const API = `/v1${HOME}`;

let show;
let latest = null;

/** Calls `onView` now and whenever the tournament changes, through any outage. */
export function follow(onView) {
  show = onView;
  let after = null;

  async function round(signal) {
    if (after !== null && isHidden()) return rest(Infinity);
    const view = await get(API, { after, wait: after === null ? null : WAIT_SECONDS }, { signal });
    if (view.version !== after) show((latest = view));
    after = view.version;
    fill(byId("failure"));
    // A finished one answers at once, and a ruling or a correction can still change it.
    return view.status === "finished" ? rest(AT_REST_MS) : sleep(BETWEEN_READS_MS);
  }

  function onLost({ detail }) {
    fill(byId("failure"), detail, " Trying again.");
    after = null;
  }

  return keepUp(round, { onLost, retryMs: AT_REST_MS });
}

export const redraw = () => latest && show(latest);

/**
 * Shows at once what was just done here. It waits up to `wait` seconds for a change that comes by
 * way of a table. The deed is done even if this read fails, so that is left for `follow` to report.
 */
export async function refresh(wait = 0) {
  const view = await get(API, { after: latest.version, wait }, { retries: [] }).catch(() => latest);
  if (view.version >= latest.version) show((latest = view));
}
