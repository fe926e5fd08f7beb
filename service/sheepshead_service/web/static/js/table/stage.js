// One scene of the live table: the board, the facts, the prompt and the player's cards.

import { byId, fill, refill } from "../dom.js";
import { makeBoard } from "../draw/board.js";
import { fact, handFacts } from "../draw/facts.js";
import { makeGuide } from "../lesson/guide.js";
import { isLesson } from "../lesson/table.js";
import { attempt } from "../widgets.js";
import { gameName, prose, seatNames } from "../words.js";
import { makeCoach } from "./coach.js";
import { listenToKeys, offerFocus, withholdFocus } from "./keys.js";
import { announce, announceCards, record, recordUpTo } from "./narration.js";
import { finalCard, onwardButton } from "./outcome.js";
import { handResult, resultCard } from "./result.js";
import { setClock, statusLine } from "./status.js";
import { makeTurn } from "./turn.js";

const OFF_TURN_MS = 2000;

export const namesAt = (view) =>
  seatNames(view.seats.map((seat) => seat.name)).map((name, seat) =>
    view.seats[seat].name ? name : "Open seat",
  );

/** Returns show({ view, mode, events }). */
export function makeStage(table, { act, goOn }) {
  let scene, prompt, playable, dismissed;
  const drawBoard = makeBoard(byId("board"));
  const drawTurn = makeTurn({
    act: (action) => act(action, scene.view),
    offTurn: () =>
      table.complain(playable.reading ? "Press Next first." : "No card is wanted from you just now.", OFF_TURN_MS),
  });
  const drawCards = () => drawTurn(playable.view, coach.best(), playable.marks);
  const coach = makeCoach(table.path, drawCards);
  const guide = makeGuide(() => show({ ...scene, events: [] }));
  listenToKeys({ hint: coach.ask });

  function drawOutcome({ view, mode }, names) {
    const over = mode === "live" && view.status === "finished";
    refill(
      byId("outcome"),
      [mode === "result" && [view.last_hand, names], over && [view.seats, view.rematch_id]],
      () => (mode === "result" ? resultCard(view, names) : over && finalCard(view, names, table)),
    );
    const dismiss = () => {
      dismissed = view.last_hand.number;
      goOn();
    };
    refill(byId("onward"), mode === "result" && view.last_hand.number, () => mode === "result" && onwardButton(view, table, dismiss));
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
      playable.view.legal_actions,
      view.status,
      scene.mode,
      Boolean(scene.awaited),
      view.hand?.number,
      view.hand?.tricks.length,
    ]);
    if (now === prompt) return;
    prompt = now;
    if (playable.view.legal_actions.length > 0 || scene.awaited) announce([byId("status")]);
    offerFocus();
  }

  function show(next) {
    const closed = scene?.mode === "result" && next.mode !== "result";
    if (closed && dismissed !== scene.view.last_hand.number) withholdFocus();
    scene = next;
    const { view, mode } = scene;
    const { hand } = view;
    const names = namesAt(view);
    const yours = view.legal_actions.length > 0 || Boolean(scene.awaited);
    const over = mode === "result" || (mode === "live" && view.status === "finished");
    const learning = isLesson(view);
    playable = learning ? guide(scene, names) : { view };
    const people = view.seats.map(({ seat, kind, score, timeouts, away }) => ({
      name: names[seat],
      score: hand ? score : undefined,
      isOpen: kind === "open",
      absence: away ? "Away" : timeouts > 0 && "Timed out",
    }));
    drawBoard({ hand, people, near: view.you ?? 0, showNear: view.you === null, swept: over });
    fill(byId("facts"), tableFacts(view), hand && handFacts(hand, view.rules, names));
    // While a hand's last trick is held, the view's own line is already about the next hand.
    if (mode === "live" || hand.phase !== "done" || over) {
      const side = !over && view.your_side;
      refill(byId("your-side"), [side], () => side && prose(side, names));
    }
    fill(byId("status"), !learning || !yours || mode !== "live" ? statusLine(scene, names) : "Your turn");
    setClock(mode === "live" ? (hand?.deadline ?? view.lead_held_until) : scene.awaited?.deadline);
    coach.update(playable.view, names);
    if (learning && hand.phase === "play") coach.ask();
    drawCards();
    drawOutcome(scene, names);
    const looks = { "your-turn": yours, "no-cards": view.you === null || !hand || over, over, learning };
    for (const [look, has] of Object.entries(looks)) byId("stage").classList.toggle(look, has);
    document.title = `${yours ? "● Your turn" : "Table"} · Sheepshead`;
    tell(scene, names);
  }

  return show;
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
