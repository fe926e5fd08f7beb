// What the pages read from a tournament's view, and how they say it.

import { counted } from "../words.js";

const ENDINGS = { host_ended: "Ended by the host", expired: "Expired", all_withdrawn: "Everyone withdrew" };
const SOON_MS = 12 * 60 * 60 * 1000;

/** The most who play one hand. At a larger table the others sit out. */
export const IN_A_HAND = 5;

export const hasRealCards = (view) => view.cards === "real";
export const fieldOf = (view) => view.standings.filter((row) => !row.withdrawn);
export const roundInPlay = ({ rounds }) => (rounds.at(-1)?.status === "playing" ? rounds.at(-1) : null);
export const penaltiesOf = (row) => row.penalties.filter((penalty) => !penalty.lifted);

/** A round's entrants by their number, each with a `table` and a `seat`. People count seats from 1. */
export const placesIn = (round) =>
  new Map(
    (round?.tables ?? []).flatMap((table) =>
      table.entrants.flatMap((entrant, seat) => (entrant ? [[entrant, { table, seat: seat + 1, name: table.names[seat] }]] : [])),
    ),
  );

export const byName = (one, other) => one.name.localeCompare(other.name, undefined, { numeric: true });

export function progress(view) {
  const { status, rounds, round_count: roundCount } = view;
  const last = rounds.at(-1);
  if (status === "waiting") {
    return `${counted(roundCount, "round")} of ${counted(view.hand_count, "hand")} · ${view.standings.length} entered`;
  }
  if (status === "finished") {
    const disputes = rounds.flatMap((round) => round.tables).some((table) => table.open_disputes);
    return `${ENDINGS[view.finish_reason] ?? "Final standings"}${disputes ? " · a ruling is awaited" : ""}`;
  }
  if (!last) return "Drawing for tables";
  if (last.status === "finished") {
    const at = view.next_round_at && new Date(view.next_round_at);
    const soon = at && at - Date.now() < SOON_MS;
    const time = at?.toLocaleString(undefined, { timeStyle: "short", dateStyle: soon ? undefined : "medium" });
    return `After round ${last.number} of ${roundCount}${at ? ` · next at ${time}` : ""}`;
  }
  const playing = last.tables.filter((table) => table.status === "playing").length;
  return `Round ${last.number} of ${view.ending ? last.number : roundCount} · ${counted(playing, "table")} playing`;
}
