// What the guided hand teaches. Each step is told once, on the first turn at which it applies, so
// the learner may play any card and the lesson still holds.

import { nameTag } from "../dom.js";
import { chip, chips, inUnits } from "../words.js";

const inPhase = (phase) => ({ hand }) => hand.phase === phase;
const playing = (also) => (view) => view.hand.phase === "play" && also(view);
const mayPlayAny = ({ hand, legal_actions: legal }) => legal.length === hand.cards.length;

/** `task` is added while the move is awaited. `marks` are the cards to raise meanwhile. */
export const STEPS = [
  {
    title: "The aim",
    when: inPhase("pick"),
    words: () =>
      "Each player plays one card to a trick, and the best card takes it. What counts is the points in " +
      "your tricks: ace 11, ten 10, king 4, queen 3, jack 2. There are 120, and two sides compete for them.",
  },
  {
    title: "Trump",
    when: inPhase("pick"),
    marks: ["QC", "QS", "JS", "AD", "8D"],
    words: () => [
      "All queens, jacks and diamonds are trump, and beat every other card. Queens are highest, from ",
      chips(["QC", "QS", "QH", "QD"]),
      " down, then jacks, then diamonds. You hold five trump.",
    ],
  },
  {
    title: "The pick",
    when: inPhase("pick"),
    words: () =>
      "In turn, each may pick up the blind or pass. The picker gets better cards and a partner, but " +
      "must take 61 points against the other three. Your five trump are plenty.",
    task: "Press Pick.",
  },
  {
    title: "The bury",
    when: inPhase("bury"),
    words: () => "You now hold two cards too many. The two that you bury count for your side, so keep your trump and put points away.",
    task: ["Choose ", chips(["AH", "TH"]), ", then press Bury."],
  },
  {
    title: "The partner",
    when: inPhase("play"),
    words: () => [
      "Whoever holds ",
      chip("JD"),
      " is your partner, and the other three are the defenders. Only that player knows who it is, until the card is played.",
    ],
  },
  {
    title: "Following suit",
    when: playing(({ hand }) => hand.tricks.length === 0),
    words: ({ hand }) => [
      `The first card of a trick sets its suit, here ${hand.led}. You must follow suit if you can, even with a card that loses. `,
      "A plain suit ranks A, 10, K, 9, 8, 7.",
      hand.led === "clubs" && hand.cards.includes("QC") && [" Your ", chip("QC"), " is not a club: it is trump."],
    ],
    task: "Press a raised card.",
  },
  {
    title: "Your partner shows",
    when: playing(({ hand }) => hand.partner !== null),
    words: ({ hand }, names) => [
      nameTag(names[hand.partner]),
      " has played ",
      chip("JD"),
      ", and so is your partner. Your points count together. When your partner is taking a trick, schmear: give it your points.",
    ],
    task: "Play on.",
  },
  {
    title: "Trumping in",
    when: playing((view) => view.hand.led && view.hand.led !== "trump" && mayPlayAny(view)),
    words: ({ hand }) => `You have no ${hand.led}, so you may play any card. Even your lowest trump beats an ace of ${hand.led}.`,
    task: "The coach’s choice has a blue edge.",
  },
  {
    title: "Leading",
    when: playing(({ hand }) => !hand.led),
    words: () => "You took the last trick, so you lead any card. A picker does well to lead high trump, which draws out the defenders’ trump.",
    task: "Press a card.",
  },
  {
    title: "Counting",
    when: playing(({ hand }) => hand.cards.length <= 2),
    words: () => "The line above the table counts your side’s points. You win with 61. With 91 it is a schneider, which pays double.",
    task: "Play on.",
  },
];

export const PLAY_ON = {
  title: "Play on",
  words: () => "The raised cards are those that you may play. The coach would choose the one with a blue edge.",
};

export const PAYMENT = {
  title: "The payment",
  words({ last_hand: { result }, you }) {
    const paid = result.payments[you];
    const stake = inUnits(Math.abs(result.payments[result.partner]));
    return (
      `Points decide the hand, and the score is kept in units. Each defender ${paid > 0 ? "pays" : "collects"} ` +
      `${stake}. The picker ${paid > 0 ? "takes" : "pays"} two shares, and the partner one. You are ready to play.`
    );
  },
};
