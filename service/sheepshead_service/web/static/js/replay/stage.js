// One step of a replay: the board, and the words for what happened there.

import { byId, el, fill, nameTag } from "../dom.js";
import { makeBoard } from "../draw/board.js";
import { fan } from "../draw/card.js";
import { fact, handFacts } from "../draw/facts.js";
import { headline } from "../draw/result.js";
import { openCards } from "../draw/seat.js";
import { clockTime, command, counted, deed, prose } from "../words.js";

const ACTORS = { person: "a person", bot: "a bot", clock: "out of time: the clock moved" };
const MOST_LISTED = 6;

const drawBoard = makeBoard(byId("board"));

/** `finding` is the review's word on the action that comes next, if it has one. */
export function drawStep({ replay, names }, step, finding) {
  const { record, frames } = replay;
  const frame = frames[step];
  const { hand } = frame;
  const fault = step === frames.length - 1 ? illegalStep(replay) : null;
  const near = frame.you ?? 0;
  const marksFor = marker(frame, fault, finding);
  const cards = hand.hands?.[near] ?? hand.cards;

  drawBoard({ hand, people: names.map((name) => ({ name })), near, marksFor });
  fill(byId("hand"), fan(openCards(cards, hand, marksFor))).ariaLabel =
    `The cards of ${names[near]}`;
  fill(
    byId("facts"),
    fact(`Step ${step} of ${frames.length - 1}`),
    trickOf(frame) > 0 && fact(`Trick ${trickOf(frame)}`),
    handFacts(hand, record.rules, names),
  );
  fill(
    byId("caption"),
    el(
      "p",
      { class: "deed" },
      frame.last_action ? told(frame.last_action, names) : dealt(record, names),
      " ",
      takenNow(frame, names),
    ),
    fault ? faultLine(fault, names) : el("p", { class: "muted" }, comingUp(frame, names)),
    frame.refused.map((attempt) => refusedLine(attempt, names)),
    finding?.mistake &&
      el(
        "p",
        { class: "finding" },
        "A mistake follows. Better: ",
        finding.better ? command(finding.better, hand.phase) : "keep quiet",
      ),
  );
}

/** The trick that is on the table, from 1. It is 0 before the first card. */
export const trickOf = ({ hand }) => hand.tricks.length + (hand.trick.length > 0);

/** The fault and the action at fault, unless it is the result or the proof that does not hold. */
export function illegalStep({ record, verdict: { fault } }) {
  return fault && fault.step !== null ? { ...fault, action: record.actions[fault.step] } : null;
}

export const told = ({ seat, action, at, by, coached }, names) => [
  nameTag(names[seat]),
  " ",
  deed(action),
  by && [
    " ",
    el("span", { class: ["tag", `by-${by}`, by === "clock" && "bad"] }, ACTORS[by] ?? by),
  ],
  coached && [" ", el("span", { class: "tag gold" }, "coached")],
  at && [" ", el("time", { class: "muted small", datetime: at }, clockTime(at))],
];

export const dealt = (record, names) => [nameTag(names[record.dealer]), " deals"];

export const refusedLine = ({ seat, action, detail, at }, names) =>
  el(
    "p",
    { class: "refused" },
    `Refused at ${clockTime(at)}: `,
    nameTag(names[seat]),
    " ",
    deed(action),
    ". ",
    prose(detail, names),
  );

const faultWord = (code) => (code === "undecided_claim" ? "Undecided: " : "Illegal: ");

export const faultLine = ({ seat, action, code, detail }, names) =>
  el(
    "p",
    { class: "problem" },
    el("strong", {}, faultWord(code), nameTag(names[seat]), " ", deed(action), ". "),
    prose(detail, names),
  );

function takenNow({ hand, last_action: last }, names) {
  const trick = last?.action?.type === "play" && hand.trick.length === 0 && hand.tricks.at(-1);
  return (
    trick &&
    el(
      "span",
      { class: "took" },
      nameTag(names[trick.winner]),
      ` takes ${counted(trick.points, "point")}`,
    )
  );
}

function comingUp({ hand, you, legal_actions: legal, next_action: next }, names) {
  if (hand.result) return headline(hand.result, names);
  const actor = you ?? next?.seat ?? hand.turn;
  if (legal.length === 0) return [nameTag(names[hand.turn]), " is next"];
  const buries = legal.filter((action) => action.type === "bury").length;
  const plays = legal.filter((action) => action.type === "play").length;
  const others = legal.filter((action) => !["bury", "play"].includes(action.type));
  const choices = [
    plays > 0 && counted(plays, "legal card"),
    buries > 0 && `${counted(buries, "way")} to bury`,
    ...(others.length > MOST_LISTED
      ? [`${others.length} calls`]
      : others.map((action) => command(action, hand.phase))),
  ];
  return [
    "Next, ",
    nameTag(names[actor]),
    " has ",
    others.length > 0 && "the choice of: ",
    choices.filter(Boolean).map((choice, place) => [place > 0 && " · ", choice]),
  ];
}

const cardsOf = (action) =>
  action
    ? [action.type === "play" && action.card, action.under, action.cards, action.blitz].flat()
    : [];

function marker({ hand, legal_actions: legal, next_action: next }, fault, finding) {
  const playable = legal.filter((action) => action.type === "play").map((action) => action.card);
  const held = (playable.length > 0 && (hand.hands?.[hand.turn] ?? hand.cards)) || [];
  return (card) =>
    [
      playable.includes(card) ? "legal" : held.includes(card) && "barred",
      cardsOf(next?.action).includes(card) && "chosen",
      cardsOf(finding?.better).includes(card) && "advised",
      cardsOf(fault?.action).includes(card) && "faulty",
    ].filter(Boolean);
}
