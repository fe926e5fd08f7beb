// Where everyone sits in the latest round: by name for the door, and by table.

import { el, nameTag } from "../dom.js";
import { byName, hasRealCards, placesIn } from "../tournament/facts.js";
import { HOME } from "../tournament/feed.js";
import { counted } from "../words.js";
import { captionedCode, sheet } from "./sheet.js";

const NOTE = "Seats go clockwise. The last seat deals first.";

export async function seatingList(view) {
  const round = view.rounds.at(-1);
  const code = await captionedCode(HOME, "Follow the standings");
  const note = hasRealCards(view) && NOTE;
  const person = ({ name, table, seat }) =>
    el("li", {}, nameTag(name), el("span", {}, el("b", {}, `Table ${table.number}`), `, seat ${seat}`));
  const table = ({ number, names, hand_count: hands }) =>
    el("section", {},
      el("h2", {}, `Table ${number} `, el("small", {}, counted(hands, "hand"))),
      el("ol", {}, names.map((name) => el("li", {}, nameTag(name)))),
    );
  return {
    title: `Round ${round.number} seating`,
    advice: "The list by name and the list by table print on separate pages.",
    sheets: [
      sheet(view, { heading: `Round ${round.number}: find your seat`, note, code },
        el("ul", { class: "by-name" }, [...placesIn(round).values()].sort(byName).map(person)),
      ),
      sheet(view, { heading: `Round ${round.number}: the tables`, note },
        el("div", { class: "by-table" }, round.tables.map(table)),
      ),
    ],
  };
}
