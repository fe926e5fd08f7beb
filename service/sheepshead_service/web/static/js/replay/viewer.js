// Stepping through one hand. The address always names the step and the seat that are shown.

import { byId, el, fill, nameTag } from "../dom.js";
import { isShortcut, orFail } from "../widgets.js";
import { dayAndTime, seatNames } from "../words.js";
import { numberIn, pointLinksAt, tabInAddress, writeMoment } from "./address.js";
import { drawAnswer } from "./answer.js";
import { makeDisputePane } from "./dispute-pane.js";
import { recordPanel } from "./paste.js";
import { makeReview } from "./review.js";
import { drawStep, illegalStep } from "./stage.js";
import { makeTabs } from "./tabs.js";
import { stepList, verdictPanel } from "./verdict.js";

const STACKED = "(width < 900px), (height < 500px)"; // as in game.css
const ADDRESS_MS = 150; // browsers limit how often the address may change, and a slider moves fast

export const openingStep = (replay) => (illegalStep(replay) ? replay.frames.length - 1 : 0);

export async function view(source) {
  let seat = numberIn("seat");
  let shown, step, drawDisputes, addressTimer;

  async function load() {
    const asked = seat;
    const replay = await source.replay(asked);
    if (asked !== seat) return;
    shown = {
      replay,
      names: seatNames(replay.record.names ?? replay.record.hands.map(() => null)),
    };
    step ??= numberIn("step") ?? openingStep(replay);
    byId("slider").max = replay.frames.length - 1;
    fill(byId("verdict"), verdictPanel(shown, reveal));
    fill(byId("steps"), stepList(shown, reveal));
    drawDisputes?.(shown);
    review.redraw();
    goTo(step);
  }

  function goTo(wanted) {
    step = Math.max(0, Math.min(wanted, shown.replay.frames.length - 1));
    // Another seat's better card is one that this seat could not see.
    const finding = review.findingAt(step);
    drawStep(shown, step, [null, finding?.seat].includes(seat) ? finding : undefined);
    review.mark(step);
    byId("slider").value = step;
    [...byId("steps").children].forEach(
      (item, place) => (item.ariaCurrent = place === step ? "step" : null),
    );
    pointLinksAt(step, seat);
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => writeMoment(step, seat), ADDRESS_MS);
  }

  /** On a phone the panels are below the table. */
  function reveal(wanted) {
    goTo(wanted);
    byId("board").scrollIntoView({ block: "nearest" });
  }

  const review = makeReview(source, () => ({ ...shown, seat }), reveal);
  await load().catch((problem) => {
    if (seat === null || !["no_such_seat", "invalid_request"].includes(problem.code)) throw problem;
    seat = null;
    return load();
  });

  // A link to a tab is a link to what it says, which on a phone is below the table.
  const linked = tabInAddress();
  let touched = false;
  for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, () => (touched = true));
  const goToLinked = () =>
    linked && linked === tabInAddress() && !touched && matchMedia(STACKED).matches && byId("tabs").scrollIntoView();
  makeTabs(
    ["result", "review", source.tableId && "disputes", "record"].filter(Boolean),
    async (name) => {
      if (name !== "review") return;
      await review.load();
      goTo(step);
      goToLinked();
    },
  );
  if (!source.tableId) drawAnswer(shown, source.link);
  drawHeading(shown, seat);
  listen((by) => goTo(step + by), goTo);
  byId("viewer").onchange = ({ target }) => {
    seat = target.value === "" ? null : Number(target.value);
    orFail(load);
  };
  byId("blank").hidden = true;
  byId("game").hidden = false;
  pointLinksAt(step, seat);
  goToLinked();

  if (source.tableId) {
    fill(byId("record-text"), recordPanel(source, await source.text()));
    pointLinksAt(step, seat);
    drawDisputes = await makeDisputePane(source, load);
    drawDisputes(shown);
    goToLinked();
  }
}

function drawHeading({ replay: { record }, names }, seat) {
  const title = record.title ?? (record.number ? `Hand ${record.number}` : "A checked hand");
  fill(
    byId("title"),
    nameTag(title),
    record.dealt_at && el("small", { class: "muted" }, dayAndTime(record.dealt_at)),
  );
  document.title = `${title} · Sheepshead`;
  const views = names.map((name, each) =>
    el("option", { value: each, selected: each === seat }, `As ${name} saw it`),
  );
  fill(byId("viewer"), el("option", { value: "" }, "All cards open"), views);
}

/** Handlers are assigned, not added, so that a second pasted record replaces the first's. */
function listen(move, goTo) {
  const moves = { first: -Infinity, back: -1, on: 1, last: Infinity };
  const keys = { Home: moves.first, ArrowLeft: moves.back, ArrowRight: moves.on, End: moves.last };
  for (const [id, by] of Object.entries(moves)) byId(id).onclick = () => move(by);
  byId("slider").oninput = ({ target }) => goTo(target.valueAsNumber);
  window.onkeydown = (event) => {
    if (!(event.key in keys) || !isShortcut(event)) return;
    event.preventDefault();
    move(keys[event.key]);
  };
}
