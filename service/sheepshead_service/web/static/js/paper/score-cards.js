// A blank score card for each table of the latest round.

import { el, nameTag } from "../dom.js";
import { IN_A_HAND, hasRealCards } from "../tournament/facts.js";
import { scorekeepersLinks } from "../tournament/rounds.js";
import { counted } from "../words.js";
import { captionedCode, sheet } from "./sheet.js";

export async function scoreCards(view, hosting) {
  const round = view.rounds.at(-1);
  const links = hosting && hasRealCards(view) && (await scorekeepersLinks());
  const sheets = [];
  for (const table of round.tables) {
    const code = links && (await captionedCode(links.get(table.id), "Scan to keep score"));
    const note = [
      `${counted(table.hand_count, "hand")}. Sit clockwise in this order. Each row adds up to 0, and so do the totals.`,
      table.names.length < IN_A_HAND && ` With ${table.names.length} players there is no partner.`,
      view.rules.no_pick === "doubler" && " If all pass, the same dealer deals again for the same row.",
    ];
    sheets.push(sheet(view, { kind: "score-card", heading: `Round ${round.number}, table ${table.number}`, note, code }, grid(table)));
  }
  const advice = links && "Give each card only to its own table: its QR code lets a phone enter that table’s scores.";
  return { title: `Round ${round.number} score cards`, sheets, advice };
}

function grid({ names, hand_count: hands }) {
  const row = (heading, cell = () => el("td")) => el("tr", {}, el("th", { scope: "row" }, heading), names.map((_, seat) => cell(seat)));
  const hand = (_, n) => row(n + 1, (seat) => box(seat, (n + names.length - 1) % names.length, names.length));
  return el("table", { "--rows": hands },
    el("thead", {}, row("Hand", (seat) => el("th", { scope: "col" }, el("small", {}, `Seat ${seat + 1}`), nameTag(names[seat])))),
    el("tbody", {}, Array.from({ length: hands }, hand)),
    // A tfoot would be repeated on each page of a very long card.
    el("tbody", { class: "sums" }, row("Total"), row("Picks won")),
  );
}

/** The five on the dealer's left play. */
function box(seat, dealer, seats) {
  const out = (seat - dealer - 1 + seats) % seats >= IN_A_HAND;
  return el("td", { class: out && "out" }, [seat === dealer && "deals", out && "sits out"].filter(Boolean).join(", "));
}
