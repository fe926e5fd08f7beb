// The pages at /tournaments/{id}/print/…, each of which shows what will be on the paper.

import { get } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { whoCame } from "../player.js";
import { PAGE } from "../site.js";
import { link } from "../tournament/controls.js";
import { API, HOME } from "../tournament/feed.js";
import { orFail } from "../widgets.js";
import { personalLinks } from "./links.js";
import { prizeList } from "./prizes.js";
import { scoreCards } from "./score-cards.js";
import { seatingList } from "./seating.js";

/** Each gives a `title`, its `sheets`, and `advice` for the screen. */
const PAPERS = { seating: seatingList, cards: scoreCards, prizes: prizeList, links: personalLinks };

const back = link(HOME, "Back to the tournament", "button");
fill(byId("tools"), back);

orFail(async () => {
  try {
    const [view, me] = await Promise.all([get(API), whoCame()]);
    const kind = PAGE.split("/").at(-1);
    const drawn = kind === "links" || view.rounds.length > 0;
    const { title, sheets, advice } = drawn
      ? await PAPERS[kind](view, view.host_id === me?.id)
      : { advice: "There is nothing to print until round 1 has started." };
    fill(byId("advice"), advice);
    if (!sheets) return;
    document.title = `${title} · ${view.name}`; // which names a saved PDF
    fill(byId("paper"), sheets);
    fill(byId("tools"), el("button", { class: "primary", onclick: () => print() }, "Print"), back);
  } catch (problem) {
    fill(byId("advice"));
    throw problem;
  }
});
