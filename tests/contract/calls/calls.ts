// The documented calls that the example does not make. Arguments: the server, and an app's key.

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { paths } from "./sheepshead.js";

async function ok<Reply>(call: Promise<{ data?: Reply; error?: { detail: string } }>) {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const [baseUrl, key] = process.argv.slice(2);
const app = createClient<paths>({ baseUrl, headers: { "X-App-Key": key } });
const ann = await ok(app.POST("/v1/players", { body: { name: "Ann" } }));
const api = createClient<paths>({ baseUrl, headers: { "X-App-Key": key, "X-Player-Id": ann.id } });

let view = await ok(
  api.POST("/v1/tables", {
    body: {
      rules: { preset: "called_ace", no_pick: "leaster" },
      seats: [{ kind: "me" }, { kind: "bot" }],
      fill_with: "random",
      hand_count: 1,
      pace_ms: 0,
    },
  }),
);
assert.equal(view.seats[0].player_id, ann.id);
const path = { id: view.id };
const turn = () => ok(api.GET("/v1/tables/{id}", { params: { path, query: { until: "turn", wait: 30 } } }));

view = await turn();
const refused = await api.POST("/v1/tables/{id}/actions", {
  params: { path, query: { version: view.version + 1000 } },
  body: { type: "play", card: "QC" },
});
assert.equal(refused.error?.code, "stale_version");
const hint = await ok(api.POST("/v1/tables/{id}/hints", { params: { path } }));
await ok(api.POST("/v1/tables/{id}/actions", { params: { path }, body: hint.options[0].action }));
while ((view = await turn()).status !== "finished") {
  const params = { path, header: { "Idempotency-Key": `turn ${view.version}` } };
  await ok(api.POST("/v1/tables/{id}/actions", { params, body: view.legal_actions[0] }));
}

// A record goes back as it came, in either form.
const hand = { path: { ...path, n: 1 } };
const record = await ok(api.GET("/v1/tables/{id}/hands/{n}", { params: hand }));
const notation = await ok(
  api.GET("/v1/tables/{id}/hands/{n}", { params: { ...hand, query: { format: "text" } }, parseAs: "text" }),
);
for (const body of [record, notation]) {
  assert.equal((await ok(api.POST("/v1/replays", { body }))).signature.status, "valid");
  assert.ok((await ok(api.POST("/v1/replays/frames", { body }))).frames.length);
}
await ok(api.POST("/v1/replays/review", { params: { query: { wait: 30 } }, body: record }));
assert(typeof record !== "string");
const { dealer, hands, blind } = record;
const begun = await ok(api.POST("/v1/replays", { body: { rules: view.rules, dealer, hands, blind, actions: [] } }));
assert.equal(begun.finished, false);

// So do rules, wherever they came from.
const { presets } = await ok(api.GET("/v1/rules"));
for (const rules of [view.rules, record.rules, presets.standard, { ...view.rules, crack: "off" }]) {
  const whole = { ...presets.standard, ...rules }; // a record leaves out later options that are not set
  assert.deepEqual((await ok(api.POST("/v1/tables", { body: { rules } }))).rules, whole);
  const night = await ok(api.POST("/v1/tournaments", { body: { rules, rounds: 1, hand_count: 5 } }));
  assert.deepEqual(night.rules, whole);
  await ok(api.POST("/v1/tournaments/{id}/entrants", { params: { path: { id: night.id } }, body: { bot: "club" } }));
  await ok(api.POST("/v1/tournaments/{id}/end", { params: { path: { id: night.id } }, body: {} }));
}
await ok(api.POST("/v1/tables", { body: { rules: record.rules, deals: [{ dealer, hands, blind }] } }));
const bare = await ok(api.POST("/v1/tables"));
await ok(api.POST("/v1/tables/{id}/end", { params: { path: { id: bare.id } }, body: {} }));

assert.equal((await ok(api.PATCH("/v1/me", { body: { name: "Anne" } }))).name, "Anne");
assert.equal((await api.DELETE("/v1/me")).response.status, 204);

/** Never run: the types must still catch mistakes. */
export function mistakes() {
  // @ts-expect-error
  api.POST("/v1/tables", { body: { rules: { partner: "called-ace" } } });
  // @ts-expect-error
  api.POST("/v1/tables", { body: { fill_with: "nobody" } });
  // @ts-expect-error
  api.POST("/v1/tournaments", { body: { rounds: 1 } });
  // @ts-expect-error
  api.POST("/v1/tables/{id}/actions", { params: { path }, body: { type: "play" } });
  // @ts-expect-error
  api.POST("/v1/replays", { body: { dealer, hands } });
}
