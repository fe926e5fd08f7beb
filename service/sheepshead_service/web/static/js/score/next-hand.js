// Entering the next hand, by its outcome or whole.

import { sleep } from "../api.js";
import { byId, fill } from "../dom.js";
import { comingDeal, sameSeats } from "./deals.js";
import { handForm } from "./hand-form.js";
import { wholeHandForm } from "./whole-hand.js";

/** How long Save waits for the server, before the keeper may go on without it. */
const PATIENCE_MS = 3000;
/** These are no fault of the hand's, so it stays in the outbox until the keeper has been asked. */
const NEED_ASKING = ["wrong_hand_number", "players_changed", "not_scorekeeper", "token_needed"];

/** Returns draw(), and isSaving(), which holds while a first try is awaited. */
export function makeNextHand(table) {
  const { outbox } = table;
  let deal = null;
  let form = null;
  let saving = false;

  function nextNumber() {
    const { next_hand: next } = table.view.real_cards;
    const last = Math.max(table.lastSaved, ...outbox.entries().map(({ number }) => number));
    return next === null ? null : Math.max(next, last + 1);
  }

  async function save(number, hand) {
    const isFirst = outbox.entries().length === 0;
    outbox.add(number, hand);
    saving = true;
    if (isFirst) await Promise.race([table.nextTry(), sleep(PATIENCE_MS)]);
    saving = false;
    const refusal = isFirst && outbox.refusal();
    if (refusal && !NEED_ASKING.includes(refusal.code)) {
      outbox.settle(null);
      throw refusal;
    }
    startOver();
    byId("last").focus({ preventScroll: true });
  }

  function startOver() {
    [deal, form] = [null, null];
    table.draw();
    scrollTo(0, 0);
  }

  function draw() {
    if (saving) return;
    const draft = form?.draft();
    const { next_hand: next, playing, present } = table.view.real_cards;
    const isOpen = table.mayScore && next !== null && playing.length > 0;
    byId("next").hidden = Boolean(outbox.refusal()) || !(isOpen || draft);
    byId("whole-panel").hidden = Boolean(outbox.refusal()) || !isOpen;
    // A hand that is begun keeps its number. If another phone enters it meanwhile, the server
    // then refuses this one, where it would have taken the same hand again as the next.
    // It keeps its players too, so that the keeper is asked if someone comes or goes.
    if (!isOpen || (draft && (deal.number !== nextNumber() || !sameSeats(deal.present, present)))) return;
    const fresh = comingDeal(table, nextNumber());
    if (JSON.stringify(fresh) === JSON.stringify(deal)) return;
    deal = fresh;
    const onSave = (hand) => save(fresh.number, { ...hand, present: fresh.present });
    form = handForm(deal, draft ?? {}, { label: "Next hand", save: onSave, cancel: startOver });
    form.node.dataset.number = deal.number;
    fill(byId("next"), form.node);
  }

  let wholeNumber = null; // kept from the first letter typed, for the same reason
  const whole = wholeHandForm(async (hand) => {
    await save(wholeNumber ?? nextNumber(), { ...hand, dealer: form?.draft()?.dealer, present: deal.present });
    whole.reset();
    wholeNumber = null;
    byId("whole-panel").open = false;
  });
  whole.addEventListener("input", ({ target }) => (wholeNumber = target.value ? (wholeNumber ?? nextNumber()) : null));
  fill(byId("whole"), whole);

  return { draw, isSaving: () => saving };
}
