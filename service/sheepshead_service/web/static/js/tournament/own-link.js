// The organiser's private link, which is their only way back in without this browser.

import { currentToken } from "../api.js";
import { byId, el, refill } from "../dom.js";
import { recall, remember } from "../storage.js";
import { button, showLink } from "./controls.js";
import { HOME, redraw } from "./feed.js";

const WARNING =
  "Keep it private: whoever has it can change every score, and act as you on this site. " +
  "Copy it into a note or a message to yourself, or scan it with your second device.";

/** The end of the token, so that a replaced link is asked for again. */
const mark = () => currentToken()?.slice(-6);

export const ownLinkButton = (attributes) => button("Organiser’s link", showOwnLink, attributes);

function showOwnLink() {
  const kept = () => {
    remember("own-link-kept", mark());
    dialog.close();
    redraw();
  };
  const dialog = showLink("For you alone", "Your private link", `${HOME}#token=${currentToken()}`, WARNING,
    button("I have kept it", kept, { class: "primary" }));
}

export function showReminder(view) {
  byId("reminder").hidden = view.status === "finished" || recall("own-link-kept") === mark();
  refill(byId("reminder"), null, () => [
    el("span", {}, "Keep your link. If this device is lost or goes flat, it is your only way back in."),
    ownLinkButton({ class: "small" }),
  ]);
}
