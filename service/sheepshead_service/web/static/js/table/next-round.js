// Taking a tournament's entrant from a finished table to their next.

import { byId, el, fill } from "../dom.js";
import { newsOfMe } from "../player.js";
import { onSite } from "../site.js";

const LAST_LOOK_MS = 3000;

/** Someone who comes back to look at an old table gets a link, and is not carried off. */
export async function followToNextRound(view, { cameBack }) {
  let stay = cameBack;
  let offered;
  for await (const me of newsOfMe()) {
    const next = me.tables.find(
      (table) =>
        table.tournament_id === view.tournament_id && table.you !== null && table.id !== view.id,
    );
    if (next && next.id !== offered) {
      offered = next.id;
      fill(
        byId("door"),
        el("a", { class: "button primary", href: `/tables/${next.id}` }, "Go to your next table"),
      );
      if (!stay) return setTimeout(() => location.assign(onSite(`/tables/${next.id}`)), LAST_LOOK_MS);
    }
    if (!me.tournaments.some((tournament) => tournament.id === view.tournament_id)) return;
    stay = false;
  }
}
