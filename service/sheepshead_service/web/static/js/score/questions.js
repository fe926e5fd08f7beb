// What is asked about a hand. The rules say which questions there are, and the server judges the answers.
// Each set has its `node`, read(), write(hand), show(picker), which fits it to the answers so far,
// and check(hand), which throws if one is missing.

import { Problem } from "../api.js";
import { el, fill } from "../dom.js";
import { tick } from "../widgets.js";
import { titled } from "../words.js";
import { choices } from "./choices.js";

const RESULTS = [
  ["won", "Won", "61 to 90"],
  ["won_schneider", "Won", "schneider"],
  ["won_schwarz", "Won", "schwarz"],
  ["lost", "Lost", "31 to 60"],
  ["lost_schneider", "Lost", "schneider"],
  ["lost_schwarz", "Lost", "schwarz"],
].map(([value, word, more]) => ({ value, label: titled(value), shown: [word, el("small", {}, more)] }));

const WHO = {
  leaster: "Who won it",
  moster: "Who took the most",
  schwanzer: "Who pays",
};

const otherwise = (label) => ({ value: null, label, style: "other" });

function needed(answer, detail) {
  if (answer === undefined) throw new Problem({ detail });
  return answer;
}

export function pickedQuestions(people, rules) {
  const partner = choices("partner", "Partner", [...people, otherwise("Alone")]);
  const result = choices("result", "Result", RESULTS);
  const points = el("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: 120,
    placeholder: "Or their points",
    "aria-label": "Points",
    oninput: () => result.choose(undefined),
  });
  result.node.addEventListener("input", () => (points.value = ""));
  partner.node.hidden = rules.partner === "none";
  const doubles = doubleQuestions(people, rules);
  return {
    node: el("div", {}, partner.node, result.node, el("div", { class: "pair" }, points, doubles.button), doubles.node),
    show(picker) {
      partner.offer((seat) => seat !== picker);
      doubles.show();
    },
    read: () => ({
      partner: partner.node.hidden ? undefined : partner.value(),
      outcome: result.value(),
      picking_points: points.value ? points.valueAsNumber : undefined,
      ...doubles.read(),
    }),
    check(hand) {
      if (!partner.node.hidden) needed(hand.partner, "Choose the partner, or Alone.");
      needed(hand.outcome ?? hand.picking_points, "Choose the result, or type the picking side's points.");
    },
    write(hand) {
      partner.choose(hand.partner);
      // Points say more than a result, except that they cannot say schwarz.
      const byPoints = Number.isInteger(hand.picking_points) && !hand.outcome?.endsWith("schwarz");
      if (byPoints) points.value = hand.picking_points;
      else result.choose(hand.outcome);
      doubles.write(hand);
    },
  };
}

function doubleQuestions(people, rules) {
  const cracks = rules.crack !== "off";
  const cracker = choices("cracker", "Cracked by", [...people, otherwise("Nobody")]);
  const recracker = choices("recracker", "Recracked by", [...people, otherwise("Nobody")]);
  const blitzes = (rules.blitz ? ["pick", "crack", "recrack"] : []).map((on) => {
    const box = el("input", { type: "checkbox" });
    return { on, box, node: tick(`Blitz on the ${on}`, box) };
  });
  const node = el("div", { hidden: true }, cracks && [cracker.node, recracker.node], blitzes.map((each) => each.node));
  // It does not fold again, so that nothing that is paid for is out of sight.
  const unfold = () => {
    node.hidden = false;
    button.hidden = true;
  };
  const onclick = () => {
    unfold();
    node.querySelector("input:checked, [type=checkbox]").focus({ preventScroll: true });
    node.scrollIntoView({ block: "center" });
  };
  const label = [cracks && "crack", rules.blitz && "blitz"].filter(Boolean).join(" or ");
  const button = el("button", { type: "button", "aria-expanded": "false", onclick }, label && titled(label));
  button.hidden = !label;
  return {
    node,
    button,
    show() {
      if (cracker.value() === null) recracker.choose(null);
      recracker.node.hidden = cracker.value() === null;
      const made = { pick: true, crack: cracker.value() !== null, recrack: recracker.value() !== null };
      for (const { on, box, node: line } of blitzes) {
        line.hidden = !made[on];
        box.checked &&= made[on];
      }
    },
    read: () => ({
      cracker: cracker.value(),
      recracker: recracker.value(),
      blitzes: blitzes.filter(({ box }) => box.checked).map(({ on }) => on),
    }),
    write(hand) {
      const among = (seat) => (people.some(({ value }) => value === seat) ? seat : null);
      cracker.choose(among(hand.cracker));
      recracker.choose(among(hand.recracker));
      for (const { on, box } of blitzes) box.checked = Boolean(hand.blitzes?.includes(on));
      if (cracker.value() !== null || hand.blitzes?.length > 0) unfold();
    },
  };
}

/** `kinds` are those that a deal with no picker may be. */
export function unpickedQuestions(people, kinds) {
  const kind = choices("kind", "What happened", kinds.map((value) => ({ value, label: titled(value) })));
  const seat = choices("seat", "", [...people, otherwise("A tie")]);
  const swept = el("input", { type: "checkbox" });
  const sweep = tick("They took every trick", swept);
  return {
    node: el("div", {}, kind.node, seat.node, sweep),
    show() {
      seat.node.hidden = !WHO[kind.value()];
      fill(seat.legend, WHO[kind.value()]);
      sweep.hidden = kind.value() !== "moster" || seat.value() === null;
    },
    read: () => ({
      kind: kind.value(),
      seat: seat.node.hidden ? undefined : seat.value(),
      outcome: !sweep.hidden && swept.checked ? "won" : undefined,
    }),
    check(hand) {
      needed(hand.kind, "Choose what happened.");
      if (WHO[hand.kind]) needed(hand.seat, `Choose ${WHO[hand.kind].toLowerCase()}.`);
    },
    write(hand) {
      const played = kinds.filter((each) => each !== "misdeal");
      const known = kinds.includes(hand.kind);
      kind.choose(known ? hand.kind : played.length > 1 ? undefined : kinds[0]);
      seat.choose(known ? hand.seat : undefined);
      swept.checked = hand.kind === "moster" && hand.outcome === "won";
    },
  };
}
