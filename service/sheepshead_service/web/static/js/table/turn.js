// The player's cards and choices. All of them come from `legal_actions`: there are no rules here.

import { byId, el, refill } from "../dom.js";
import { drawCard, fan, flagFor } from "../draw/card.js";
import { confirmed } from "../widgets.js";
import { chip, command, counted } from "../words.js";

const ALONE = "Go alone? You tell the table that you have no partner, and win or lose it all yourself.";
const BOLD = ["pick", "call", "crack", "recrack"];

/** Which button an action belongs to. */
const keyOf = ({ type, card, blitz, no_pick: game }) =>
  [type, card, blitz, game].flat().filter(Boolean).join(" ");

/** act(action) sends a move, and offTurn() answers a card pressed when none can be. */
export function makeTurn({ act, offTurn }) {
  let view, advised, shown, moment;
  let selected = [];

  const offered = (type) => view.legal_actions.filter((action) => action.type === type);
  const underCalls = () => offered("call").filter((call) => call.under);
  const toSelect = () => offered("bury")[0]?.cards.length ?? (underCalls().length > 0 ? 1 : 0);

  // The second half of a double click would land on whatever has come to be under the pointer.
  const once = (event, action) => event.detail < 2 && (isRash(action) ? askFirst(action) : act(action));
  const isRash = ({ type }) => type === "go_alone" && view.legal_actions.length > 1;

  async function askFirst(action) {
    const asked = moment;
    if ((await confirmed([ALONE, view.rules.solo_doubles && " The payment doubles."], "Go alone")) && moment === asked) act(action);
  }

  function press(card, event) {
    if (toSelect() > 0) {
      selected = selected.includes(card)
        ? selected.filter((other) => other !== card)
        : [...selected, card].slice(-toSelect());
      draw();
    } else if (offered("play").length > 0) {
      once(event, { type: "play", card }); // an illegal card goes too: the refusal has the reason
    } else {
      offTurn();
    }
  }

  function heldCard(card) {
    const names = (action) => [action.card, action.under, action.cards].flat().includes(card);
    const uses = [...offered("play"), ...offered("bury"), ...underCalls()];
    const usable = uses.some(names);
    const marks = [
      uses.length > 0 && !usable && "barred",
      usable && toSelect() === 0 && "legal",
      shown?.includes(card) && "shown",
      selected.includes(card) && "selected",
      advised && names(advised) && "advised",
    ];
    const button = {
      onclick: (event) => press(card, event),
      "aria-pressed": toSelect() > 0 && String(selected.includes(card)),
      "aria-disabled": uses.length === 0 && "true",
    };
    return drawCard(card, { marks: marks.filter(Boolean), flag: flagFor(card, view.hand), button });
  }

  function choice(action, label, ready = true) {
    const key = keyOf(action);
    const isAdvised = advised && keyOf(advised) === key;
    const bold = action.type === "bury" || (BOLD.includes(action.type) && !action.blitz);
    const attributes = {
      class: [bold && "primary", isAdvised && "advised"],
      "data-key": key,
      disabled: !ready,
    };
    return el(
      "button",
      { ...attributes, onclick: (event) => once(event, action) },
      el("span", {}, ready ? command(action, view.hand.phase) : label),
    );
  }

  function choices() {
    const ready = selected.length === toSelect();
    const plain = view.legal_actions.filter(
      (action) => !["play", "bury"].includes(action.type) && !action.under,
    );
    const calledUnder = [...new Set(underCalls().map((call) => call.card))];
    return [
      offered("bury").length > 0 &&
        choice({ type: "bury", cards: selected }, `Bury ${counted(toSelect(), "card")}`, ready),
      calledUnder.map((card) =>
        choice({ type: "call", card, under: selected[0] }, ["Call ", chip(card), " under"], ready),
      ),
      plain.map((action) => choice(action)),
    ];
  }

  function draw() {
    const { hand, legal_actions: legal } = view;
    const facts = [hand?.cards, hand?.phase, hand?.called, legal, selected, advised, shown];
    refill(byId("hand"), facts, () => hand && fan(hand.cards.map(heldCard)));
    refill(byId("choices"), facts, choices);
  }

  return (fresh, advice, pointedAt) => {
    const now = JSON.stringify(fresh.legal_actions);
    if (now !== moment) selected = [];
    [view, advised, shown, moment] = [fresh, advice, pointedAt, now];
    draw();
  };
}
