// The guide beside the guided hand: one step at a time, at the learner's pace.

import { byId, el, refill } from "../dom.js";
import { PAYMENT, PLAY_ON, STEPS } from "./steps.js";

/** They would leave the chosen deal's story, and the learner has not been told of them. */
const NOT_OFFERED = ["pass", "go_alone"];

/**
 * Returns guide({ view, mode }, names), which draws the step and gives the view as the learner is
 * to have it, with `marks` and whether they are still `reading`. redraw() is called when they turn a page.
 */
export function makeGuide(redraw) {
  const told = new Set();
  let turn; // the hand as it stood at the learner's latest turn
  let pages = []; // the steps for that turn, as [step, words]

  function next() {
    pages.shift();
    redraw();
  }

  return ({ view, mode }, names) => {
    const legal = view.legal_actions.filter(({ type }) => !NOT_OFFERED.includes(type));
    const now = JSON.stringify([view.hand.phase, view.hand.cards]);
    if (legal.length > 0 && now !== turn) {
      turn = now;
      const due = STEPS.filter((step) => !told.has(step) && step.when(view));
      due.forEach((step) => told.add(step));
      pages = (due.length > 0 ? due : [PLAY_ON]).map((step) => [step, step.words(view, names)]);
    }
    if (mode === "result" && view.last_hand.result?.partner) pages = [[PAYMENT, PAYMENT.words(view)]];
    else if (mode !== "trick" && view.status === "finished") pages = [];

    const [step, words] = pages[0] ?? [];
    const reading = pages.length > 1;
    const task = legal.length > 0 && !reading && step?.task;
    refill(byId("lesson"), [step?.title, reading, Boolean(task), turn], () => step && [
      el("p", {}, el("strong", { class: "topic" }, step.title), " ", words, task && [" ", el("b", {}, task)]),
      reading && el("button", { class: "primary small", onclick: next, "data-key": "next" }, "Next"),
    ]);
    // Before the play, the coach might advise otherwise than the guide does.
    const coach = view.hand.phase === "play";
    return { view: { ...view, coach, legal_actions: reading ? [] : legal }, marks: step?.marks, reading };
  };
}
