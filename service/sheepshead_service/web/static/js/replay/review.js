// The Review tab: the player's own worst decision, the chart, the turning point, and the other
// decisions worth a second look.

import { Problem, sleep } from "../api.js";
import { byId, el, fill, nameTag } from "../dom.js";
import { command, deed, inUnits, prose } from "../words.js";
import { swingChart } from "./chart.js";

const ASK_AGAIN_MS = 1000;

/** Returns { load, redraw, mark(step), findingAt(step) }. `current()` is the replay and seat on show. */
export function makeReview(source, current, goTo) {
  const pane = byId("pane-review");
  let review, chart, loading, ownSeat;

  /** The step just before a decision. A bury written before its call is replayed after it. */
  function stepOf({ step, seat, action }) {
    const follows = (at) => current().replay.frames[at + 1]?.last_action;
    return (
      [step, step + 1, step - 1].find(
        (at) => follows(at)?.seat === seat && follows(at).action?.type === action.type,
      ) ?? step
    );
  }

  async function load() {
    if (loading) return;
    loading = true;
    fill(pane, el("p", { class: "panel muted", role: "status" }, "Going over the hand…"));
    try {
      ownSeat = await source.ownSeat();
      while (!(review = await source.review())) await sleep(ASK_AGAIN_MS);
      draw();
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      loading = false;
      fill(
        pane,
        el("p", { class: "problem", role: "alert" }, prose(problem.detail, current().names)),
      );
    }
  }

  function draw() {
    const { names, seat: viewed, replay } = current();
    const seat = viewed ?? ownSeat;
    const { summary, decisions, swings, turning_point: turning } = review;
    const show = (decision) =>
      el("button", { class: "small", onclick: () => goTo(stepOf(decision)) }, "Show");
    const byTheClock = ({ step }) => replay.record.actions[step]?.by === "clock";
    const item = (decision) =>
      el("li", {}, el("div", {}, decisionText(decision, names, byTheClock(decision))), show(decision));
    const list = (chosen) => el("ul", { class: "plain decisions" }, chosen.map(item));
    const mistakes = decisions.filter((decision) => decision.mistake);
    const unlucky = decisions.filter((decision) => !decision.mistake && decision.cost > 0);
    const turningDecision = turning && decisions.find((decision) => decision.step === turning.step);
    chart = swings.length > 1 ? swingChart(review, names, goTo) : null;
    fill(
      pane,
      seat !== null &&
        worstOf(
          decisions.filter((each) => each.seat === seat && !byTheClock(each)),
          seat === ownSeat ? "Your" : [nameTag(names[seat]), "’s"],
          list,
        ),
      el(
        "section",
        { class: "panel" },
        el("h2", {}, "How the hand swung"),
        chart?.node,
        summary.map((line) => el("p", {}, prose(line, names))),
      ),
      turning &&
        el(
          "section",
          { class: "panel" },
          el("h2", {}, "The turning point"),
          el(
            "ul",
            { class: "plain decisions" },
            el("li", {}, el("div", {}, prose(turning.detail, names)), show(turningDecision)),
          ),
        ),
      mistakes.length > 0 &&
        el(
          "section",
          { class: "panel" },
          el("h2", {}, "Mistakes, on what was known"),
          list(mistakes),
        ),
      unlucky.length > 0 &&
        el(
          "details",
          { class: "panel" },
          el("summary", {}, `Costly only in hindsight (${unlucky.length})`),
          list(unlucky),
        ),
    );
  }

  return {
    load,
    redraw: () => review && draw(),
    mark: (step) => chart?.mark(step),
    findingAt: (step) => review?.decisions.find((decision) => stepOf(decision) === step),
  };
}

/** A mistake comes before a choice that only turned out badly, however dear that was. */
function worstOf(decisions, whose, list) {
  const [worst] = decisions
    .filter(({ mistake, cost }) => mistake || cost > 0)
    .sort((a, b) => b.expected_cost - a.expected_cost || b.cost - a.cost);
  const verdict = worst
    ? !worst.mistake && "There was no clear mistake. This cost most, but only with hindsight."
    : decisions.length > 0
      ? "There was no clear mistake, and even with all cards open no choice cost anything."
      : "There was no choice to make in this hand.";
  return el(
    "section",
    { id: "worst", class: "panel" },
    el("h2", {}, whose, worst ? " worst decision" : " decisions"),
    verdict && el("p", {}, verdict),
    worst && list([worst]),
  );
}

function decisionText(decision, names, byTheClock) {
  const { seat, action, trick, mauer, mistake, better, why, cost, exact } = decision;
  const hindsight = cost > 0 && [
    `With all cards open it cost ${exact ? "" : "about "}${inUnits(cost)}`,
    decision.best_in_hindsight && [" (best: ", command(decision.best_in_hindsight), ")"],
    ".",
  ];
  return [
    el(
      "p",
      {},
      el("strong", {}, nameTag(names[seat]), " ", deed(action)),
      trick && ` in trick ${trick}`,
      byTheClock && [" ", el("span", { class: "tag bad" }, "The clock moved")],
      mauer && [" ", el("span", { class: "tag bad" }, "Mauering")],
    ),
    mistake &&
      el(
        "p",
        {},
        "Better: ",
        better ? command(better) : "keep quiet",
        `, by ${inUnits(decision.expected_cost)} on average. `,
        prose(why, names),
      ),
    hindsight && el("p", { class: "muted" }, hindsight),
  ];
}
