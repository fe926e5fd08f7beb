// A refusal in a person's words. The API names its fields for programs.

import { titled } from "./words.js";

const FIELDS = {
  hand_count: "Hands",
  clock_seconds: "Time for a move",
  pace_ms: "Pace",
  crack_window_ms: "The first lead waits",
  break_seconds: "The next round starts",
  max_multiplier: "Highest multiplier",
  no_pick: "When all pass",
  fill_with: "Computer players",
};

const spaced = (text) => text.replace(/\b[a-z]+(?:_[a-z]+)+\b/g, (name) => FIELDS[name]?.toLowerCase() ?? name.replaceAll("_", " "));

/** The `detail` to show for one of the API's problems. */
export function inWords({ code, detail, errors = [] }) {
  if (code === "rate_limited") return spaced(detail);
  if (code === "not_found" && /no (table|tournament) with this id/.test(detail))
    return `${detail} The link may have been mistyped: ask whoever sent it to send it again.`;
  const placeOf = (error) => error.parameter ?? error.pointer?.slice(1);
  if (errors.length === 0 || !detail.startsWith(`${placeOf(errors[0])}: `)) return detail;
  const sentence = (error) => {
    const name = placeOf(error)?.split("/").findLast((part) => /\D/.test(part));
    const label = name && (FIELDS[name] ?? titled(name));
    return (label ? `${label}: ` : "") + spaced(error.detail);
  };
  return [...new Set(errors.map(sentence))].join(" ");
}
