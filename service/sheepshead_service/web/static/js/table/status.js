// The line that says what the table is waiting for, and its clock.

import { serverNow } from "../api.js";
import { byId, nameTag } from "../dom.js";
import { counted, duration } from "../words.js";

const URGENT_SECONDS = 10;
const WAITING_TO = {
  pick: "pick or pass",
  choose: "choose a leaster or a doubler",
  bury: "bury",
  crack: "crack or not",
  recrack: "answer the crack",
  play: "play",
};

const ONLY_THEY = {
  crack: "Only a defender may crack",
  recrack: "Only the picker’s side may recrack",
};

export function statusLine({ view, mode, awaited }, names) {
  const { hand } = view;
  if (view.status === "waiting")
    return `Waiting for ${counted(view.seats.filter((seat) => seat.kind === "open").length, "more player")}`;
  if (mode === "trick") return tookTrick(hand.tricks.at(-1), view.you, names);
  if (mode === "result") return `Hand ${hand.number} is over${awaited ? ". It is your turn in the next" : ""}`;
  if (view.status === "finished") return "This table has finished";
  if (view.status === "paused") return "Paused, because nobody was playing";
  if (hand.phase === "done") return "Shuffling…";
  if (hand.turn !== null && hand.turn === view.you) return [yourTurn(view), alsoOpen(view)];
  if (view.legal_actions.length > 0)
    return `You may ${view.legal_actions[0].type} until the first card is led`;
  if (hand.turn === null) return "The first lead waits, so that others can crack";
  const aside =
    view.you === null
      ? "You are watching. "
      : hand.order.includes(view.you)
        ? view.seats[view.you].away && "You are marked away until you make a move. "
        : "You sit this hand out. ";
  return [aside, "Waiting for ", nameTag(names[hand.turn]), ` to ${WAITING_TO[hand.phase]}`];
}

const tookTrick = ({ winner, points }, you, names) => [
  winner === you ? "You take" : [nameTag(names[winner]), " takes"],
  ` the trick, and ${counted(points, "point")}`,
];

function yourTurn({ hand, legal_actions: legal }) {
  const offered = (type) => legal.find((action) => action.type === type);
  if (hand.phase === "pick")
    return offered("pass") ? "Your turn: pick up the blind, or pass?" : "Your turn: you must pick.";
  if (hand.phase === "choose") return "Your turn: all passed. Play a leaster, or deal again for double?";
  if (offered("bury"))
    return `Your turn: choose ${counted(offered("bury").cards.length, "card")} to bury`;
  if (offered("call")?.under) return "Your turn: choose a card to lay face down, then call";
  if (hand.phase === "bury")
    return offered("call")
      ? "Your turn: call your partner’s card"
      : "Your turn: you have no card to call";
  if (hand.phase === "play") return hand.led ? `Your turn: ${hand.led} led` : "Your lead";
  // The page never answers for the player: a quick answer would show that they had no choice.
  if (legal.length === 1)
    return `Your turn: press “No ${hand.phase}”. ${ONLY_THEY[hand.phase]}, but you are asked anyway, to keep the partner secret`;
  return `Your turn: ${hand.phase}, and double the stakes?${hand.sealed ? " Your answer is secret." : ""}`;
}

/** A button's words cannot be tapped for their meaning, so the rarer choices are named here too. */
function alsoOpen({ legal_actions: legal }) {
  if (legal.some(({ blitz }) => blitz?.length)) return " You may also blitz.";
  return legal.length > 1 && legal.some(({ type }) => type === "go_alone") && ", or go alone";
}

let deadline = null;

export function setClock(until) {
  deadline = until && Date.parse(until);
  tick();
}

function tick() {
  const clock = byId("clock");
  const left = deadline ? Math.max(0, Math.ceil((deadline - serverNow()) / 1000)) : null;
  clock.hidden = left === null;
  if (left === null) return;
  clock.classList.toggle("urgent", left <= URGENT_SECONDS);
  clock.textContent =
    left >= 7200
      ? duration(left)
      : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

setInterval(tick, 250);
