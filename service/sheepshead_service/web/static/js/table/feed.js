// Following a table: by its stream, or by a glance now and then where it has none.

import { get, stream, unreachable } from "../api.js";
import { keepUp } from "../follow.js";
import { GLANCE_MS, interruption, isHidden, rest } from "../tab.js";

/**
 * Calls onNews(view, events) at each change after the view `first`, or from now if that is null.
 * A hidden tab gets only views, and only while isPlaying(). Its events come once it is shown.
 * Throws only for a problem that will not pass.
 */
export function follow(path, first, { onNews, onConnection, isPlaying = () => false }) {
  let known = first;
  let after = first?.version; // the last event that was passed on

  /** Resolves when the table has finished, and throws if the stream stops before that. */
  async function listen(signal) {
    let events = [];
    for await (const { name, data } of stream(`${path}/stream`, { after, views: true }, signal)) {
      if (name === null) events.push(data);
      if (name === "rewind") return startAgain();
      if (name === "end") return;
      if (name === "view") {
        if (data.version < known.version) return startAgain();
        await onNews(data, events);
        [known, after, events] = [data, data.version, []];
        onConnection(true);
      }
    }
    // A stream that stops cannot say why. This can.
    await get(`${path}/events`, { after, limit: 1 }, { retries: [], signal });
    await glance(signal);
    if (!isOver()) throw unreachable();
  }

  async function glance(signal) {
    const view = await get(path, {}, { retries: [], signal });
    if (view.version < known?.version) return startAgain();
    if (view.version !== known?.version) await onNews(view, []);
    known = view;
    after ??= view.version;
    onConnection(true);
  }

  const isOver = () => known.status === "finished" && after === known.version;

  function glanceMs() {
    // A finished table has no stream, but a rematch or a ruling may come.
    if (!isHidden()) return GLANCE_MS;
    return known.status !== "finished" && isPlaying() ? GLANCE_MS : Infinity;
  }

  async function round(signal) {
    if (known && !isHidden() && !isOver()) return listen(signal);
    if (known) await rest(glanceMs());
    if (!known || isHidden() || isOver()) await glance(interruption());
  }

  return keepUp(round, {
    onLost: () => onConnection(false),
    // During an upgrade the request can reach an older server, which knows no `views`.
    passes: (problem) => problem.passing || ["bad_token", "invalid_request"].includes(problem.code),
  });
}

/** After a failover the log can be shorter than what was seen, and only a fresh start is safe. */
function startAgain() {
  location.reload();
  return new Promise(() => {});
}
