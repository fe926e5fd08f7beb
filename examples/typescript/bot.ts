// Play a hand against house bots, with types generated from the server's spec.
//
//   npm ci
//   npx openapi-typescript http://127.0.0.1:8000/openapi.yaml -o sheepshead.d.ts
//   npx tsc && node dist/bot.js http://127.0.0.1:8000

import createClient from "openapi-fetch";
import type { components, paths } from "./sheepshead.js";

type Action = components["schemas"]["Action"];

/** Your strategy goes here. Any entry of the list will do. */
function choose(legal: Action[]): Action {
  return legal[Math.floor(Math.random() * legal.length)];
}

async function ok<Reply>(call: Promise<{ data?: Reply; error?: { detail: string } }>) {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";
const stranger = createClient<paths>({ baseUrl });
const me = await ok(stranger.POST("/v1/players", { body: { name: "TypeScript bot" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${me.token}` } });

let view = await ok(api.POST("/v1/tables", { body: { fill_with: "club", hand_count: 1, pace_ms: 0 } }));
const path = { id: view.id };
console.log(`Playing at ${baseUrl}/tables/${view.id}`);

while (view.status !== "finished") {
  view = view.legal_actions.length
    ? await ok(api.POST("/v1/tables/{id}/actions", { params: { path }, body: choose(view.legal_actions) }))
    : await ok(api.GET("/v1/tables/{id}", { params: { path, query: { until: "turn", wait: 30 } } }));
}

const { events } = await ok(api.GET("/v1/tables/{id}/events", { params: { path } }));
for (const event of events) {
  if (event.type === "trick_won") console.log(`Seat ${event.seat} takes ${event.points} points`);
}
const { seats } = await ok(api.GET("/v1/tables/{id}/hands", { params: { path } }));
for (const { score, name } of seats) {
  console.log(`${score < 0 ? "" : "+"}${score}`.padStart(4), name);
}
const record = await ok(api.GET("/v1/tables/{id}/hands/{n}", { params: { path: { ...path, n: 1 } } }));
const verdict = await ok(api.POST("/v1/replays", { body: record }));
console.log(`The record's signature is ${verdict.signature.status}`);
