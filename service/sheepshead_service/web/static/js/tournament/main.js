// The page at /tournaments/{id}. With `#wall` in its address it shows only the standings.

import { byId, nameTag, refill } from "../dom.js";
import { whoCame } from "../player.js";
import { orFail } from "../widgets.js";
import { showDoor } from "./door.js";
import { progress } from "./facts.js";
import { follow, redraw } from "./feed.js";
import { showMine } from "./mine.js";
import { showMore } from "./more.js";
import { showNextStep } from "./next-step.js";
import { showReminder } from "./own-link.js";
import { showRounds } from "./rounds.js";
import { showStandings } from "./standings.js";
import { onTheWall } from "./wall.js";

/** Not the view's `you`: a long poll may have begun before the visitor signed up. */
const visitor = { me: null };

function show(view) {
  const hosting = view.host_id === visitor.me?.id;
  const mine = view.standings.find((row) => row.player_id === visitor.me?.id);
  document.documentElement.classList.toggle("wall", onTheWall());
  document.title = `${view.name} · Sheepshead`;
  refill(byId("title"), view.name, () => nameTag(view.name));
  refill(byId("progress"), progress(view), () => progress(view));
  byId("host").hidden = !hosting;
  byId("hint").hidden = !hosting || view.standings.length === 0;
  if (hosting) {
    showReminder(view);
    showDoor(view);
    showNextStep(view);
  }
  showMine(view, { visitor, mine, hosting });
  showStandings(view, { mine, hosting });
  showRounds(view, hosting);
  showMore(view, hosting);
}

for (const event of ["hashchange", "resize"]) addEventListener(event, redraw);
await orFail(async () => (visitor.me = await whoCame()));
orFail(() => follow(show));
