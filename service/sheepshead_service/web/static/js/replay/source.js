// Where a replay comes from: a table's settled hand, or a record that was pasted.

import { get, post } from "../api.js";

const REVIEW_WAIT_SECONDS = 20;

/** Each has replay(seat), review() and text(). `review` resolves to null while a worker writes it. */
export function tableHand(tableId, number) {
  const path = `/v1/tables/${tableId}/hands/${number}`;
  return {
    tableId,
    number,
    replay: (seat) => get(`${path}/frames`, { seat }),
    review: () => get(`${path}/review`, { wait: REVIEW_WAIT_SECONDS }),
    text: () => get(path, { format: "text" }),
  };
}

/**
 * `record` is text, or a file, whose bytes go as they are: the server knows their encodings.
 * `link` is the path that shares it, if it fits in one.
 */
export function pastedRecord(record, link) {
  return {
    link,
    replay: (seat) => post("/v1/replays/frames", record, { seat }),
    review: () => post("/v1/replays/review", record, { wait: REVIEW_WAIT_SECONDS }),
  };
}
