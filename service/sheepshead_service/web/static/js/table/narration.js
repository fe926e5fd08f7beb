// Events in words: a log to read back, and announcements for a screen reader.

import { get } from "../api.js";
import { byId, el, fill, nameTag } from "../dom.js";
import { headline } from "../draw/result.js";
import { playedMark } from "../draw/ruling.js";
import { PAGE } from "../site.js";
import { chip, counted, deed, spoken } from "../words.js";

const MOST_LINES = 200;
const MOST_SPOKEN = 12;

const ACTION_OF = {
  passed: "pass",
  picked: "pick",
  chose: "choose",
  called: "call",
  went_alone: "go_alone",
  buried: "bury",
  cracked: "crack",
  recracked: "recrack",
  declined: "decline",
  card_played: "play",
};

const disputeLink = (hand) =>
  el(
    "a",
    { href: `${PAGE}/hands/${hand}#disputes`, target: "_blank" },
    `hand ${hand}`,
  );

function sentence(event, names) {
  const who = nameTag(names[event.seat]);
  const late = event.by === "clock" && " (out of time)";
  if (event.type in ACTION_OF) {
    const under = event.type === "called" && (event.under_card ?? event.under);
    return [who, " ", deed({ ...event, type: ACTION_OF[event.type], under }), late];
  }
  switch (event.type) {
    case "answered_in_secret":
      return [who, " ", deed(null), late];
    case "seals_broken":
      return event.recracked ? "The picking side recracks" : "Nobody recracks";
    case "dealer_drawn":
      return [
        nameTag(names[event.dealer]),
        " draws ",
        chip(event.cards[event.dealer]),
        ", the high card",
      ];
    case "hand_dealt":
      return el("strong", {}, nameTag(names[event.dealer]), ` deals hand ${event.number}`);
    case "all_passed":
      return `All pass: a ${event.rule}`;
    case "trick_won":
      return el("strong", {}, who, ` takes the trick, and ${counted(event.points, "point")}`);
    case "coach_asked":
      return [who, " asks the coach"];
    case "hand_settled":
      return el("strong", {}, headline(event.result, names));
    case "seat_taken":
      return [nameTag(event.holder.name), " sits down"];
    case "seat_left":
      return `The player in seat ${event.seat} ${event.removed ? "is removed by the host" : "leaves"}`;
    case "seat_claimed":
      return event.removed && `The host turns away the claim on seat ${event.seat}`;
    case "seat_reserved":
      return event.holder && ["The host invites ", nameTag(event.holder.name)];
    case "player_erased":
      return "A player has been erased, and their name is gone";
    case "table_paused":
      return "The table pauses";
    case "table_resumed":
      return "Play resumes";
    case "clock_set_back":
      return "The server's time was corrected, so any turn clock starts again";
    case "end_called":
      return "This hand is made the last";
    case "play_out_called":
      return "The rest of this hand is left to the clock";
    case "table_abandoned":
      return "Everyone has left, so this hand is the last";
    case "table_finished":
      return event.reason === "operator_ended"
        ? "The server’s operator has ended the table"
        : "The table has finished";
    case "dispute_raised":
      return [nameTag(event.name), " disputes ", disputeLink(event.hand)];
    case "dispute_ruled":
      return ["The host rules on ", disputeLink(event.hand), `: ${event.ruling}`, playedMark(event)];
    default:
      return null;
  }
}

const linesOf = (events, names) =>
  events
    .map((event) => sentence(event, names))
    .filter(Boolean)
    .map((words) => el("li", {}, words));

let tellings = 0;

/** Starts the log afresh, with what the server says has happened since the last hand. */
export async function recordUpTo(view, names) {
  const telling = (tellings += 1);
  fill(byId("story"));
  fill(byId("spoken"));
  const { events } = await get(`/v1${PAGE}/events`, { after: view.last_hand?.last_seq });
  const known = events.filter((event) => event.seq <= view.version);
  // Later lines may have been added meanwhile, and belong on top.
  if (telling === tellings) byId("story").append(...linesOf(known, names).reverse());
}

/** Adds to the log, newest first. Returns the new lines, oldest first. */
export function record(events, names) {
  const lines = linesOf(events, names);
  const story = byId("story");
  story.prepend(...lines.toReversed());
  while (story.children.length > MOST_LINES) story.lastChild.remove();
  return lines;
}

export function announce(nodes) {
  const region = byId("spoken");
  region.append(...nodes.slice(-MOST_SPOKEN).map((node) => el("p", {}, aloud(node))));
  while (region.children.length > MOST_SPOKEN) region.firstChild.remove();
}

export const announceCards = (cards) =>
  announce([el("p", {}, `You hold the ${cards.map(spoken).join(", ")}`)]);

/** Screen readers differ on labels inside a live region, so cards are spelled out. */
const aloud = (node) =>
  node.ariaLabel ??
  (node.hasChildNodes() ? [...node.childNodes].map(aloud).join("") : node.textContent);
