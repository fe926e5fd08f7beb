// How every page writes a rating, and what it means.

import { el } from "../dom.js";
import { counted, duration, units } from "../words.js";

export const MEANING =
  "A rating is the units that a player should win in a hand against players rated 0, where everyone " +
  "starts, and 19 times in 20 it is right to within the ± beside it.";

export const ratingText = (rating) => (Math.abs(rating) < 0.005 ? "0.00" : units(rating));

export const ends = ({ rating, interval }) => [rating - interval, rating + interval];

export const likelyRange = (rated) => ends(rated).map(ratingText).join(" to ");

/** +0.42 ± 0.31. */
export const ratingFigure = ({ rating, interval }) =>
  el(
    "span",
    { class: "rating" },
    el("strong", { class: "amount" }, ratingText(rating)),
    " ",
    el("span", { class: "muted" }, `±\u00A0${interval.toFixed(2)}`),
  );

export const poolTerms = ({ rules, hand_count: hands, clock_seconds: clock }) =>
  [`${rules.players} players`, counted(hands, "hand"), `${duration(clock)} a move`]
    .map((term) => term.replaceAll(" ", "\u00A0"))
    .join(" · ");
