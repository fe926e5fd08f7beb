// What to ask next, and what each answer changes. Any card and any seat may be the answer.
//
// A question has a `prompt`, and perhaps a `hint`. It is answered with card(card), with one of
// `seats` as [seat, change], or with one of `others` as [label, change]. `pile` is the cards so
// far of those that it asks for, and `room` how many there may be.

import { nameTag } from "../dom.js";
import { counted, verb } from "../words.js";
import {
  cardsAt,
  clockwiseFrom,
  isPlayedOut,
  shortSeat,
  tricksOf,
  usedCards,
  yetToPlay,
} from "./hand.js";

const MOST_SHOWN = 4;

/** Null once the hand is whole. */
export function questionFor(hand, game) {
  const topic = topicOf(hand, game);
  if (!topic) return null;
  const who = (seat) => nameTag(game.names[seat]);
  return { topic, used: usedCards(hand), others: [], ...QUESTIONS[topic](hand, game, who) };
}

function topicOf(hand, game) {
  if (hand.aside) return hand.aside;
  if (hand.dealer === undefined) return "dealer";
  if (hand.picker === undefined) return "picker";
  if (hand.picker !== null) {
    // Only the dealt cards count for a blitz on the pick, so the referee needs the blind.
    if (hand.bids[0].blitz.length > 0 && hand.blind.length < game.blindSize) return "blind";
    if (hand.call === undefined && hasCalls(game.rules)) return "call";
    if (calledUpFromTheBlind(hand, game) && hand.blind.length < game.blindSize) return "blind";
    if (hand.bury?.length < game.blindSize) return "bury";
  }
  if (!hand.ending && !isPlayedOut(hand, game)) return hand.turn === null ? "leader" : "play";
  return shortSeat(hand, game) === undefined ? null : "held";
}

const hasCalls = ({ partner, call_up }) =>
  partner === "called_ace" || (partner === "jack_of_diamonds" && call_up);

const calledUpFromTheBlind = ({ call }, { rules }) =>
  call?.card && rules.partner === "jack_of_diamonds" && rules.call_up_from_blind_only;

const ALONE = ["Went alone", { call: { type: "go_alone" } }];

const blitzOffer = ({ bids }) =>
  bids.at(-1)?.blitz.length === 0 && [`Blitz on the ${bids.at(-1).type}`, { aside: "blitz" }];

const bidder = (type) => (hand, game) => ({
  prompt: `Who ${type}ed?`,
  seats: game.order.map((seat) => [
    seat,
    { aside: null, bids: [...hand.bids, { seat, type, blitz: [] }] },
  ]),
});

const QUESTIONS = {
  dealer: (_, game) => ({
    prompt: "Who dealt?",
    seats: game.names.map((_, dealer) => [dealer, { dealer }]),
  }),

  picker(_, { order, rules }) {
    const played = { picker: null, turn: order[0] };
    const unplayed = { picker: null, ending: { claimer: null } };
    const allPassed =
      rules.no_pick === "dealers_choice"
        ? [
            ["All passed: leaster", { ...played, instead: "leaster" }],
            ["All passed: doubler", { ...unplayed, instead: "doubler" }],
          ]
        : [
            ["All passed, and it was played", played],
            ["All passed, with no play", unplayed],
          ];
    return {
      prompt: "Who picked?",
      seats: order.map((seat) => [
        seat,
        { picker: seat, bids: [{ seat, type: "pick", blitz: [] }], turn: order[0] },
      ]),
      others: [
        ...allPassed,
        rules.misdeal !== "off" && ["Misdeal", { ...unplayed, instead: "misdeal" }],
      ],
    };
  },

  blitz({ bids }, _, who) {
    const { seat, type, blitz } = bids.at(-1);
    const showing = (cards) => ({
      bids: [...bids.slice(0, -1), { seat, type, blitz: cards }],
      aside: cards.length < MOST_SHOWN ? "blitz" : null,
    });
    return {
      prompt: [who(seat), ` ${verb(type)} showing…`],
      hint: "Tap the cards shown, then Done.",
      pile: blitz,
      used: blitz,
      card: (card) => showing([...blitz, card]),
      others: [["Done", { aside: null }]],
    };
  },

  blind: ({ blind, call }, game) => ({
    prompt: "What was in the blind?",
    hint: call ? "Calling up needs the jack of diamonds in it." : "A blitz on the pick cannot use these.",
    pile: blind,
    room: game.blindSize,
    used: blind,
    card: (card) => ({ blind: [...blind, card] }),
  }),

  call: (hand, game, who) => ({
    prompt: ["What did ", who(hand.picker), " call?"],
    pile: [],
    room: 1,
    card: (card) => ({ call: { type: "call", card } }),
    others: [game.rules.call_up && ["No call", { call: null }], ALONE, blitzOffer(hand)],
  }),

  under: ({ picker, call }, _, who) => ({
    prompt: ["What did ", who(picker), " put under?"],
    pile: [],
    room: 1,
    card: (under) => ({ aside: null, call: { ...call, under } }),
  }),

  bury: (hand, game, who) => ({
    prompt: ["What did ", who(hand.picker), " bury?"],
    pile: hand.bury,
    room: game.blindSize,
    card: (card) => ({ bury: [...hand.bury, card] }),
    others: [
      ["Not known", { bury: null }],
      hand.call?.card && !hand.call.under && ["The call was under", { aside: "under" }],
      !hand.call && game.rules.partner !== "none" && ALONE,
      blitzOffer(hand),
    ],
  }),

  crack: bidder("crack"),
  recrack: bidder("recrack"),

  leader: (hand, game) => ({
    prompt: `Who led trick ${tricksOf(hand, game).length}?`,
    hint: "The server did not say who took the last one.",
    seats: game.order.map((turn) => [turn, { turn }]),
  }),

  play(hand, game, who) {
    const { turn, plays, bids } = hand;
    const tricks = tricksOf(hand, game);
    const trick = tricks.at(-1);
    const waiting = yetToPlay(trick, clockwiseFrom(turn, game));
    const bid = [null, ["Crack", { aside: "crack" }], ["Recrack", { aside: "recrack" }]];
    const doing = turn === undefined ? "…" : [who(turn), trick.length ? " plays" : " leads"];
    return {
      prompt: [`Trick ${tricks.length}: `, doing],
      hint: "Someone else? Tap their name.",
      trick: trick.length > 0 ? trick : (tricks.at(-2) ?? []),
      waiting,
      card: (card) => ({ plays: [...plays, { seat: turn, card }], turn: waiting[1] }),
      others: [
        ...(plays.length > 0
          ? [["Laid down", { aside: "claim" }]]
          : [bid[bids.length], blitzOffer(hand)]),
        ["Play stopped here", { ending: { claimer: null } }],
      ],
    };
  },

  claim: (_, game) => ({
    prompt: "Who claimed the rest?",
    seats: game.order.map((claimer) => [claimer, { aside: null, ending: { claimer } }]),
  }),

  held(hand, game, who) {
    const seat = shortSeat(hand, game);
    const room = game.handSize - cardsAt(hand.plays, seat).length;
    return {
      prompt: ["What did ", who(seat), hand.plays.length > 0 ? " still hold?" : " hold?"],
      hint: `${counted(room, "card")}, in any order.`,
      pile: cardsAt(hand.held, seat),
      room,
      card: (card) => ({ held: [...hand.held, { seat, card }] }),
    };
  },
};
