// Where a replay comes from: a table's settled hand, or a record that was pasted.

import { get, post } from "../api.js";
import { whoCame } from "../player.js";

const REVIEW_WAIT_SECONDS = 20;

/** `review` resolves to null while a worker writes it, and `ownSeat` to null for one who did not play. */
export function tableHand(tableId, number) {
  const path = `/v1/tables/${tableId}/hands/${number}`;
  return {
    tableId,
    number,
    replay: (seat) => get(`${path}/frames`, { seat }),
    review: () => get(`${path}/review`, { wait: REVIEW_WAIT_SECONDS }),
    text: () => get(path, { format: "text" }),
    async ownSeat() {
      const me = await whoCame();
      const row = me && (await get(`/v1/tables/${tableId}/hands`, { after: number - 1, limit: 1 })).hands[0];
      const seat = row ? row.holders.findIndex((holder) => holder.player_id === me.id) : -1;
      return seat < 0 ? null : seat;
    },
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
    ownSeat: async () => null,
  };
}
