// One scene of the live table: the board, the facts, the prompt and the player's cards.

import { byId, fill, refill } from "../dom.js";
import { makeBoard } from "../draw/board.js";
import { fact, handFacts } from "../draw/facts.js";
import { attempt } from "../widgets.js";
import { gameName, seatNames } from "../words.js";
import { makeCoach } from "./coach.js";
import { listenToKeys, offerFocus } from "./keys.js";
import { announce, announceCards, record, recordUpTo } from "./narration.js";
import { finalCard, handResult, resultCard } from "./outcome.js";
import { setClock, statusLine } from "./status.js";
import { makeTurn } from "./turn.js";

const OFF_TURN_MS = 2000;

export const namesAt = (view) =>
  seatNames(view.seats.map((seat) => seat.name)).map((name, seat) =>
    view.seats[seat].name ? name : "Open seat",
  );

/** Returns show({ view, mode, events }). */
export function makeStage(table, { act, goOn }) {
  let scene, prompt;
  const drawBoard = makeBoard(byId("board"));
  const drawTurn = makeTurn({
    act: (action) => act(action, scene.view),
    offTurn: () => table.complain("No card is wanted from you just now.", OFF_TURN_MS),
  });
  const coach = makeCoach(table.path, () => drawTurn(scene.view, coach.best()));
  listenToKeys({ hint: coach.ask });

  function drawOutcome({ view, mode }, names) {
    const over = mode === "live" && view.status === "finished";
    refill(
      byId("outcome"),
      [mode === "result" && [view.last_hand, names], over && [view.seats, view.rematch_id]],
      () =>
        mode === "result" ? resultCard(view, names, goOn) : over && finalCard(view, names, table),
    );
    const ruling = table.disputes
      .flatMap(({ hand, rulings }) => (hand === view.last_hand?.number ? rulings : []))
      .find(({ replaced }) => !replaced);
    // While the last trick is held, the result would give the ending away.
    if (mode !== "trick")
      refill(
        byId("last-hand"),
        [view.last_hand, view.status, mode, ruling, names],
        () => mode === "live" && view.last_hand && handResult(view, names, ruling),
      );
  }

  function tell({ view, events }, names) {
    if (events.some((event) => event.type === "player_erased"))
      attempt(() => recordUpTo(view, names), table.complain)(); // its lines have the old name
    else announce(record(events, names));
    if (view.hand?.cards.length > 0 && events.some((event) => event.type === "hand_dealt"))
      announceCards(view.hand.cards);
    const now = JSON.stringify([
      view.legal_actions,
      view.status,
      scene.mode,
      view.hand?.number,
      view.hand?.tricks.length,
    ]);
    if (now === prompt) return;
    prompt = now;
    if (view.legal_actions.length > 0) announce([byId("status")]);
    offerFocus();
  }

  return (next) => {
    scene = next;
    const { view } = scene;
    const { hand } = view;
    const names = namesAt(view);
    const yours = view.legal_actions.length > 0;
    const people = view.seats.map(({ seat, kind, score }) => ({
      name: names[seat],
      score: hand ? score : undefined,
      isOpen: kind === "open",
    }));
    drawBoard({ hand, people, near: view.you ?? 0, showNear: view.you === null });
    fill(byId("facts"), tableFacts(view), hand && handFacts(hand, view.rules, names));
    fill(byId("status"), statusLine(scene, names));
    setClock(scene.mode === "live" && (hand?.deadline ?? view.lead_held_until));
    coach.update(view, names);
    drawTurn(view, coach.best());
    drawOutcome(scene, names);
    byId("stage").classList.toggle("your-turn", yours);
    byId("stage").classList.toggle(
      "no-cards",
      view.you === null || !hand || (view.status === "finished" && scene.mode === "live"),
    );
    document.title = `${yours ? "● Your turn" : "Table"} · Sheepshead`;
    tell(scene, names);
  };
}

function tableFacts({
  hand,
  rules,
  ending,
  hand_count: count,
  hands_played: played,
  fixed_deals: fixed,
  pool_id: rated,
}) {
  return [
    rated && fact("Rated", "raised"),
    fact(hand ? `Hand ${hand.number}` : gameName(rules)),
    count && fact(`${played} of ${count} played`),
    ending && fact("Last hand", "raised"),
    fixed && fact("Cards chosen by the host"),
  ];
}
