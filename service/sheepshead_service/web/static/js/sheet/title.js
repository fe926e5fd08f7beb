// What a tournament calls one of its tables.

import { Problem, get } from "../api.js";
import { nameTag } from "../dom.js";

/** "Spring open · Round 2, table 3", or null. A page is of use without it. */
export async function tableTitle({ id, tournament_id: tournamentId }) {
  if (!tournamentId) return null;
  try {
    const { name, rounds } = await get(`/v1/tournaments/${tournamentId}`);
    const round = rounds.find(({ tables }) => tables.some((table) => table.id === id));
    const table = round?.tables.find((each) => each.id === id);
    return [nameTag(name), table && ` · Round ${round.number}, table ${table.number}`];
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    return null;
  }
}
