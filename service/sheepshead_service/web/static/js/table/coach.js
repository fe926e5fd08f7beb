// The coach's panel: advice on request, or on every turn.

import { Problem, post } from "../api.js";
import { byId, el, refill } from "../dom.js";
import { recall, remember } from "../storage.js";
import { tick } from "../widgets.js";
import { command, prose, units } from "../words.js";

const MOST_SHOWN = 4;

/** onAdvice() is called when `best` has changed. */
export function makeCoach(path, onAdvice) {
  const always = el("input", {
    type: "checkbox",
    checked: Boolean(recall("coach")),
    "data-key": "always",
  });
  const answer = el("div", { "aria-live": "polite" });
  const controls = el("div", { class: "coach-controls" }, el("h2", {}, "Coach"), tick("Every turn", always));
  let view, names, turn;
  let question = null; // { advice?, failure? }, about this turn

  always.addEventListener("change", () => {
    remember("coach", always.checked && "always");
    if (always.checked) ask();
  });
  byId("coach").append(controls, answer);
  byId("hint").addEventListener("click", ask);

  async function ask() {
    if (!turn || (question && !question.failure)) return;
    const asked = (question = {});
    draw();
    try {
      asked.advice = await post(`${path}/hints`);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      asked.failure = problem.detail;
    }
    draw();
    onAdvice();
  }

  function option({ action, expected_payment: payment, reason }) {
    const worth = el(
      "span",
      { class: "worth" },
      `${units(payment)} units`,
    );
    return el(
      "li",
      {},
      el("strong", {}, command(action, view.hand.phase)),
      worth,
      el("p", {}, prose(reason, names)),
    );
  }

  function words() {
    if (!question)
      return el(
        "p",
        { class: "muted" },
        turn ? "Not sure? Press Hint. The coach sees only what you see." : "Ask on your turn.",
      );
    if (question.failure) return el("p", { class: "problem" }, question.failure);
    if (!question.advice) return el("p", { class: "muted" }, "Thinking…");
    return [
      el("ol", { class: "plain advice" }, options().slice(0, MOST_SHOWN).map(option)),
      el("p", { class: "muted small" }, "Each figure is what the hand should then pay you, on average."),
    ];
  }

  const options = () => question?.advice?.options ?? [];

  function draw() {
    byId("coach").hidden =
      !view.coach || view.you === null || !["playing", "paused"].includes(view.status);
    byId("hint").hidden = !turn || Boolean(question?.advice);
    // On a phone the panel is out of sight, so the best choice is shown under the table too.
    const [best] = options();
    refill(byId("tip"), [best, question?.failure], () =>
      best ? [el("strong", {}, command(best.action, view.hand.phase), ". "), prose(best.reason, names)] : question?.failure,
    );
    refill(answer, [question, Boolean(turn)], words);
  }

  return {
    ask,
    best: () => options()[0]?.action,
    update(fresh, freshNames) {
      [view, names] = [fresh, freshNames];
      const onTurn = view.coach && view.legal_actions.length > 0 && view.hand.turn === view.you;
      const now = onTurn ? JSON.stringify(view.hand) : null;
      if (now !== turn) [turn, question] = [now, null];
      draw();
      // Others can see that the coach was asked, so it is asked on every turn, choice or none.
      if (always.checked && !question) ask();
    },
  };
}
