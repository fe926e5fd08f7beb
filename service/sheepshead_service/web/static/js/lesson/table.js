// The table at which the guided hand is played.

import { host } from "../hosting.js";
import { recall, remember } from "../storage.js";

/**
 * Two bots pass to the learner, who has a clear pick and finds 21 points to bury. The first lead is
 * a club, which they must follow with the nine though they hold the queen. The second is a
 * spade, which they can trump. Against `club` bots it is hard to lose.
 */
const DEAL = {
  dealer: 2,
  hands: [
    "QC QS JS AD 8D 9C",
    "JC KC 8C AS 9S 8S",
    "QD JD TD 7C KS 7S",
    "QH KD 7D AC TC TS",
    "JH 9D KH 9H 8H 7H",
  ].map((hand) => hand.split(" ")),
  blind: ["AH", "TH"],
};

const SETTINGS = {
  rules: { crack: "off", blitz: false },
  deals: [DEAL],
  fill_with: "club",
  pace_ms: 900,
};

export const startLesson = async (me) => remember("lesson", await host(me, SETTINGS));

export const isLesson = (view) => view.fixed_deals && view.you !== null && recall("lesson") === view.id;
