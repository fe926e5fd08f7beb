// The table as seen from above, for both the live table and the replay.

import { el, nameTag, refill } from "../dom.js";
import { counted } from "../words.js";
import { backs, drawCard, fan } from "./card.js";
import { drawSeat } from "./seat.js";

const DECK_SIZE = 32;

/** The chairs of each size of table, clockwise from the near side. The styles place them. */
const CHAIRS = {
  3: ["near", "far-left", "far-right"],
  4: ["near", "left", "far", "right"],
  5: ["near", "left", "far-left", "far-right", "right"],
  6: ["near", "low-left", "high-left", "far", "high-right", "low-right"],
  7: ["near", "low-left", "high-left", "far-left", "far-right", "high-right", "low-right"],
};

/**
 * Returns draw({ hand, people, near, marksFor, showNear, swept }), where `near` is the seat at the bottom.
 * Without `showNear` that seat's cards are left to the page, which shows them large.
 * With `swept` a finished trick goes to the pile at once, as something is to lie over the middle.
 */
export function makeBoard(node) {
  const [seats, middle, lastTrick, bury] = ["seats", "middle", "pile last-trick", "pile bury"].map(
    (name) => el("div", { class: name }),
  );
  node.append(el("div", { class: "felt" }), seats, middle, lastTrick, bury);
  let landed = [];

  return ({ hand, people, near, marksFor = () => [], showNear = false, swept = false }) => {
    const chairOf = (seat) => CHAIRS[people.length][(seat - near + people.length) % people.length];
    node.dataset.size = people.length;
    node.classList.toggle("open-hands", Boolean(hand?.hands) && hand.phase !== "done");

    refill(seats, [hand, people, near, hand?.hands?.flat().map(marksFor)], () =>
      people.map((person, seat) =>
        el(
          "div",
          { class: ["chair", chairOf(seat)] },
          drawSeat(seat, person, hand, { showCards: showNear || seat !== near, marksFor }),
        ),
      ),
    );

    // A finished trick stays where it is until the next is led.
    const taken = hand?.trick.length === 0 && !swept ? hand.tricks.at(-1) : undefined;
    const names = people.map((person) => person.name);
    const trick = taken?.cards ?? hand?.trick ?? [];
    const unpicked = ["pick", "choose"].includes(hand?.phase);
    refill(middle, [trick, taken, unpicked && [hand.blind], near, names], () =>
      unpicked ? blind(hand) : drawTrick(trick, taken, people, chairOf, landed),
    );
    landed = trick.map(identity);

    const before = hand?.tricks.at(taken ? -2 : -1);
    const label = taken ? `Trick ${hand.tricks.length - 1}` : "Last trick";
    refill(lastTrick, [before, label, people], () => before && previous(before, label, people));
    refill(
      bury,
      [hand?.bury],
      () =>
        hand?.bury &&
        pile(
          "Buried",
          hand.bury.map((card) => drawCard(card)),
        ),
    );
  };
}

const identity = ({ seat, card }) => `${seat} ${card}`;
const pile = (label, cards) => [el("span", { class: "caption" }, label), fan(cards)];

const playedCard = ({ seat, card, under }, taken) =>
  drawCard(card, { flag: under && "under", marks: taken?.winner === seat ? ["winning"] : [] });

function blind(hand) {
  const size = hand.card_counts.reduce((left, held) => left - held, DECK_SIZE);
  const cards = hand.blind
    ? fan(hand.blind.map((card) => drawCard(card)))
    : backs(size, counted(size, "card"));
  return el("div", { class: "blind" }, cards, el("span", { class: "caption" }, "The blind"));
}

function drawTrick(trick, taken, people, chairOf, landed) {
  const cards = trick.map((played) =>
    el(
      "li",
      { class: ["played", chairOf(played.seat), !landed.includes(identity(played)) && "landing"] },
      el("span", { class: "unseen" }, people[played.seat].name),
      playedCard(played, taken),
    ),
  );
  return el("ol", { class: ["trick", taken && "taken"], "aria-label": "The trick" }, cards);
}

function previous(trick, which, people) {
  const label = [
    which,
    el("span", { class: "taker" }, ": ", nameTag(people[trick.winner].name)),
  ];
  return pile(
    label,
    trick.cards.map((played) => playedCard(played, trick)),
  );
}
