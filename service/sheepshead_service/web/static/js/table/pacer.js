// Showing views at a pace that a person can follow. The server does not wait for the page.

const MOST_BEHIND = 8;
const CARD_MS = 280;
const RESULT_MS = 7000;

/**
 * show({ view, mode, events }) draws a scene. Its mode is `live`, `trick` while a finished trick
 * is held, or `result` between hands. A result's `awaited` is the next hand, once that has come round to
 * the player. finalHand(number) fetches the end of a hand that was missed.
 */
export function makePacer({ show, finalHand }) {
  const queue = [];
  let shown = null;
  let running = false;
  let resting = null;
  let result = null; // the last scene that showed one

  async function run() {
    running = true;
    while (queue.length > 0) {
      const due = queue.splice(0, queue.length > MOST_BEHIND ? queue.length : 1);
      await present(
        due.at(-1).view,
        due.flatMap((each) => each.events),
      );
    }
    running = false;
  }

  async function present(view, events) {
    const before = shown ?? view;
    shown = view;
    const ended = view.last_hand?.number !== before.last_hand?.number;
    const hand =
      ended && view.hand.number !== view.last_hand.number
        ? await finalHand(view.last_hand.number)
        : view.hand;
    const tricksSeen = hand?.number === before.hand?.number ? before.hand?.tricks.length : 0;
    const still = { ...view, hand, legal_actions: [] };
    // Whoever is to lead sees the trick for as long as they like.
    const leading =
      !ended && hand?.trick.length === 0 && hand.turn === view.you && view.you !== null;

    if (hand?.tricks.length > tricksSeen && !leading) {
      show({
        view: { ...still, hand: { ...hand, trick: [], led: null, turn: null } },
        mode: "trick",
        events: events.splice(0),
      });
      await rest(Math.min(1500, 400 + 1.5 * view.pace_ms));
    }
    if (ended && hand) {
      result = { view: still, mode: "result", awaited: awaitedIn(queue.at(-1)?.view ?? view) };
      show({ ...result, events: events.splice(0) });
      if (!queue.some((next) => overtakes(next.view, view))) await rest(resultMs(view), view);
    }
    show({ view, mode: "live", events });
    if (queue.length > 0 && view.version > before.version)
      await rest(Math.min(CARD_MS, view.pace_ms));
  }

  const rest = (ms, view) =>
    new Promise((resolve) => {
      const timer = ms === Infinity ? null : setTimeout(() => resting.end(), ms);
      const end = () => {
        clearTimeout(timer);
        resting = null;
        resolve();
      };
      resting = { view, end };
    });

  return {
    push(view, events) {
      // A hidden tab's events come late, and those of a result on show must not wait behind it.
      const late = events.filter((event) => event.seq <= resting?.view?.version);
      if (resting?.view) show({ ...Object.assign(result, { awaited: awaitedIn(view) }), events: late });
      queue.push({ view, events: events.slice(late.length) });
      if (resting?.view && overtakes(view, resting.view)) resting.end();
      if (!running) run();
    },
    goOn: () => resting?.end(),
  };
}

const awaitedIn = (view) => view.legal_actions.length > 0 && view.hand;

/** A player's result stays up until they dismiss it, unless that would use up their clock. */
function resultMs(view) {
  if (view.clock_seconds) return Math.min(RESULT_MS, 250 * view.clock_seconds);
  return view.you === null ? RESULT_MS : Infinity;
}

const overtakes = (view, held) =>
  view.status !== held.status ||
  view.you !== held.you ||
  view.last_hand.number !== held.last_hand.number ||
  (view.legal_actions.length > 0 && view.hand.turn !== view.you); // a chance to crack does not wait
