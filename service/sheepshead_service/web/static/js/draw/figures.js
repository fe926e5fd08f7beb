// A player's lifetime figures.

import { amount, el } from "../dom.js";
import { counted } from "../words.js";

export function figures(stats) {
  if (!stats?.hands) return null;
  const won = (times, wins, noun) => times > 0 && `${wins} of ${counted(times, noun)} won`;
  const details = [
    won(stats.picks, stats.picks_won, "pick"),
    stats.times_partner > 0 && `partner ${counted(stats.times_partner, "time")}`,
    won(stats.cracks, stats.cracks_won, "crack"),
    won(stats.leasters, stats.leasters_won, "leaster"),
  ];
  return [
    el("strong", {}, amount(stats.units), ` unit${Math.abs(stats.units) === 1 ? "" : "s"} in ${counted(stats.hands, "hand")}`),
    el("small", {}, details.filter(Boolean).join(" · ")),
  ];
}
