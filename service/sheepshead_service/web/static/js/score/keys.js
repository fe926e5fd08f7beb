// The scorekeeper's keys that this browser holds, and so where a table's link should lead.

import { recall, remember } from "../storage.js";

export const keptKey = (tableId) => recall(`scorekeeper.${tableId}`);
export const keepKey = (tableId, key) => remember(`scorekeeper.${tableId}`, key);

export const keyHeader = (key) => (key ? { "X-Scorekeeper-Key": key } : {});

/** For a table with real cards. A list of tables does not say who the host is, so it must. */
export const mayKeepScore = (table, isHost = table.real_cards?.may_score) =>
  Boolean(isHost || keptKey(table.id));

export const realCardsPage = (table, isHost) =>
  `/tables/${table.id}/${table.status !== "finished" && mayKeepScore(table, isHost) ? "score" : "sheet"}`;
