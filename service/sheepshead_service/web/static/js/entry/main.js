// Entering a hand by tapping, at /replay#tap. It ends as a text for the referee.

import { Problem, get } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { recall, remember } from "../storage.js";
import { confirmed, form } from "../widgets.js";
import { NEW_HAND, cardsOf, gameOf, tricksOf } from "./hand.js";
import { notationOf } from "./notation.js";
import { drawPad } from "./pad.js";
import { questionFor } from "./questions.js";
import { tableForm } from "./table-form.js";

/** check(text) has the hand refereed, and edit(text) puts it in the box. */
export async function enterByTapping({ check, edit }) {
  const rulebook = await get("/v1/rules");
  // `hands` has the hand as it stood after each tap, so that Undo has only to drop the last.
  let { table, hands } = JSON.parse(recall("tapped", "sessionStorage")) ?? {
    table: JSON.parse(recall("table")),
    hands: [],
  };
  let taps = Promise.resolve();

  const hand = () => hands.at(-1) ?? NEW_HAND;
  const game = () => gameOf(table, rulebook, hand());
  const question = () => questionFor(hand(), game());
  const text = () => notationOf(hand(), game());

  /** A quick tap waits for the server's word on the trick before it, and is not lost. */
  const inTurn = (work) => (value) => {
    const tap = async () => {
      work(value);
      draw();
      if (await findLeader()) draw();
    };
    taps = taps.then(tap).catch(reportError);
  };
  const add = (change) => hands.push({ ...hand(), ...change });
  const answer = inTurn(add);
  const undo = inTurn(() => hands.pop());
  const restart = inTurn(() => {
    hands = [];
    table.doublers = 0;
  });
  const tapCard = inTurn((card) => {
    const asked = question();
    if (asked?.card && !asked.used.includes(card)) add(asked.card(card));
  });

  async function findLeader() {
    const now = hand();
    if (now.turn !== undefined || question()?.topic !== "play") return false;
    const trick = tricksOf(now, game()).at(-2);
    const query = { cards: cardsOf(trick), called: now.call?.card, under: now.call?.under };
    let turn = null;
    try {
      const { card } = await get("/v1/rules/trick", query, { retries: [] });
      turn = trick.find((play) => play.card === card).seat;
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
    }
    hands = hands.map((each) => (each === now ? { ...now, turn } : each));
    return true;
  }

  const prompt = el("h2", { tabindex: -1, "aria-live": "polite", "aria-atomic": "true" });
  const hint = el("p", { class: "muted" });
  const undoButton = el("button", { onclick: () => (hands.length ? undo() : askForTable()) });
  const pad = el("div", { class: "pad" });
  const heading = el("div", { class: "asking" }, el("div", {}, prompt, hint), undoButton);
  const written = el("pre", { class: "record" });

  function draw() {
    const asked = question();
    const focused = pad.contains(document.activeElement);
    remember("tapped", JSON.stringify({ table, hands }), "sessionStorage");
    fill(prompt, asked?.prompt ?? "That is the whole hand");
    fill(hint, asked?.hint);
    fill(undoButton, hands.length > 0 ? "Undo" : "Back");
    fill(pad, asked ? drawPad(asked, hand(), game(), { answer, tapCard }) : lastStep());
    fill(written, text());
    if (focused && !pad.contains(document.activeElement)) prompt.focus({ preventScroll: true });
  }

  const lastStep = () =>
    form(
      { class: "stack last-step" },
      () => check(text()),
      el("button", { class: "primary" }, "Check it"),
      el("button", { type: "button", onclick: startOver }, "Enter another hand"),
    );

  async function startOver() {
    if (await confirmed("Clear this hand? The names and the rules stay.", "Clear it")) restart();
  }

  function askForTable() {
    const node = tableForm(rulebook, table, async (given) => {
      if (hands.length > 0 && given.rules.players !== table.rules.players) {
        const warning = "With another number of players, the hand starts again.";
        if (!(await confirmed(warning, "Start again"))) return;
        hands = [];
      }
      table = given;
      remember("table", JSON.stringify({ ...table, doublers: 0 }));
      askForHand();
    });
    show(node, true);
  }

  function askForHand() {
    draw();
    show([heading, pad], false);
    inTurn(() => {})(); // a reload may have come before the server's word on a trick
  }

  function show(content, alone) {
    fill(byId("entry"), content).querySelector("h2").focus({ preventScroll: true });
    byId("entry-text").hidden = alone;
    scrollTo(0, 0);
  }

  fill(
    byId("entry-text"),
    el("h2", {}, "As it is written"),
    written,
    el(
      "div",
      { class: "row" },
      el("button", { onclick: () => edit(text()) }, "Edit as text"),
      el("button", { onclick: askForTable }, "Names and rules"),
      el("button", { onclick: startOver }, "Start over"),
    ),
  );
  if (hands.length > 0) askForHand();
  else askForTable();
}
