// Playing by keyboard.

import { byId } from "../dom.js";
import { isShortcut } from "../widgets.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
let byKeyboard = false;

const within = (selector) => [...byId("stage").querySelectorAll(selector)];

export function listenToKeys({ hint }) {
  addEventListener("pointerdown", () => (byKeyboard = false));
  addEventListener("keydown", (event) => {
    // An Enter that was meant for a button which has gone must not bring another under it.
    byKeyboard ||= event.target !== document.body || !["Enter", " "].includes(event.key);
    // A key held down must not play the next card too.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (!isShortcut(event)) return;
    if (event.key.toLowerCase() === "h") hint();
    if (event.key in STEPS) move(STEPS[event.key]);
  });
}

function move(step) {
  const stops = within("#hand button, #choices button:enabled");
  const place = stops.indexOf(document.activeElement);
  (place < 0 ? (firstChoice() ?? stops[0]) : stops.at((place + step) % stops.length))?.focus();
}

function firstChoice() {
  const selectors = [
    "#onward .primary",
    "#outcome .primary",
    "#lesson button",
    "#hand .legal",
    "#hand [aria-pressed]",
    "#choices button:enabled",
  ];
  return selectors.flatMap(within)[0];
}

/** For when the page, and not the player, has moved on. An arrow key takes the focus up again. */
export function withholdFocus() {
  byKeyboard = false;
}

/** Someone using the keyboard is put on their first choice, unless they are busy elsewhere. */
export function offerFocus() {
  const busy =
    document.activeElement !== document.body && !byId("hand").contains(document.activeElement);
  if (byKeyboard && !busy) firstChoice()?.focus({ preventScroll: true });
}
