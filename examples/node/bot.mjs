// One bot at many tables, woken by its feed. It needs Node 20 and no packages.
//
//   node bot.mjs [URL] [TABLES] [HANDS]

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const [url = "http://127.0.0.1:8000", tables = 50, hands = 2] = process.argv.slice(2);
const TRIES = 8;
let token;

/** Your strategy goes here. It returns an entry of `legal_actions`, or nothing to keep quiet. */
async function choose({ hand, you, legal_actions: actions }) {
  if (hand.turn !== you) return; // the crack window is open, and this bot lets it pass
  if (hand.phase === "crack" || hand.phase === "recrack") {
    await sleep(200 + 300 * Math.random()); // an instant answer would show that we had no choice
  }
  return actions[Math.floor(Math.random() * actions.length)];
}

/** A GET, or a POST if there is a body. A retry carries the same key, so it acts only once. */
async function api(path, body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  if (body) headers["Idempotency-Key"] = randomUUID();
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  for (let attempt = 1; ; attempt++) {
    try {
      const response = await fetch(url + path, { ...request, signal: AbortSignal.timeout(40_000) });
      const reply = await response.json();
      if (response.ok) return reply;
      throw Object.assign(new Error(reply.detail), { problem: reply });
    } catch (error) {
      const { problem } = error; // there is none if the reply was lost
      if (attempt === TRIES || (problem && !problem.retry_after)) throw error;
      await sleep(problem ? 1000 * problem.retry_after : 100 * 2 ** attempt);
    }
  }
}

/** News may be stale by now, so go by the view. */
async function attend(id) {
  const table = `/v1/tables/${id}`;
  try {
    let view = await api(table);
    if (view.status === "paused") view = await api(`${table}/resume`, {});
    const action = view.legal_actions.length && (await choose(view));
    if (action) await api(`${table}/actions?version=${view.version}`, action);
    if (view.status === "finished" && live.delete(id)) report(view);
  } catch (error) {
    if (error.problem?.status !== 409) throw error;
    await attend(id); // the table moved on while we thought
  }
}

function report({ id, seats, you }) {
  console.log(`${url}/tables/${id} ${seats[you].score}`);
  if (live.size === 0) process.exit();
}

/** Tables are attended to side by side, but each one's turns in order. */
function wake(id) {
  if (live.has(id)) live.set(id, live.get(id).then(() => attend(id)));
}

const live = new Map();
({ token } = await api("/v1/players", { name: "Node bot" }));
for (let made = 0; made < tables; made++) {
  const { id } = await api("/v1/tables", { fill_with: "club", hand_count: +hands, pace_ms: 0 });
  live.set(id, Promise.resolve());
}

for (let after = 0; ; ) {
  const feed = await api(`/v1/me/events?after=${after}&wait=30`);
  new Set(feed.missed ? live.keys() : feed.events.map((event) => event.table_id)).forEach(wake);
  after = feed.last_seq;
}
