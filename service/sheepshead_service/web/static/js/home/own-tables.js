// The player's live tables. A game against bots never ends by itself, so old ones are folded away.

import { remove } from "../api.js";
import { el } from "../dom.js";
import { attempt, complainIn, confirmed, problemBox } from "../widgets.js";
import { counted } from "../words.js";
import { tableList } from "./lists.js";

const NEWEST_SHOWN = 3;

/** A host's table is listed until its last hand ends, and no news of that comes to one who has left. */
const left = new Set();
let unfolded = false;

/** They come newest first. */
export function ownTables(all) {
  const tables = all.filter((table) => table.you !== null || !left.has(table.id));
  const problem = problemBox();
  const complain = complainIn(problem);
  const beside = (table) =>
    isCasual(table) && table.you !== null && table.status !== "waiting" &&
    el("button", { class: "small quiet", onclick: attempt(() => leave(table), complain), "data-key": `leave ${table.id}` }, "Leave");
  const list = (some) => tableList(some, { mine: true, beside });
  const older = tables.filter((table) => isCasual(table) && !othersWait(table)).slice(NEWEST_SHOWN);
  return [
    problem,
    list(tables.filter((table) => !older.includes(table))),
    older.length > 0 &&
      el(
        "details",
        { class: "older", open: unfolded, ontoggle: ({ target }) => (unfolded = target.open) },
        el("summary", {}, counted(older.length, "older table")),
        list(older),
      ),
  ];
}

async function leave({ id, you }) {
  if (!(await confirmed("Leave this table? A bot takes your seat and your score.", "Leave"))) return;
  left.add(id);
  await remove(`/v1/tables/${id}/seats/${you}`);
}

const isCasual = (table) => !table.tournament_id && !table.pool_id;
const othersWait = (table) => table.your_turn && table.seats.filter((seat) => seat.kind === "player").length > 1;
