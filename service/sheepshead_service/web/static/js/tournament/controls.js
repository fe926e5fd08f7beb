// The buttons and dialogs that the tournament's panels share.

import { el } from "../dom.js";
import { share } from "../share.js";
import { attempt, openDialog } from "../widgets.js";
import { HOME } from "./feed.js";

/** A refusal opens over the page, since on a phone any one place for it may be out of sight. */
export function button(text, deed, attributes) {
  const onclick = attempt(deed, (detail) => openDialog(detail, closeButton()));
  return el("button", { type: "button", "data-key": attributes?.["aria-label"] ?? text, onclick, ...attributes }, text);
}

export const link = (href, text, kind) => el("a", { href, class: kind, "data-key": href }, text);

export const printLink = (sheet, text, kind) => link(`${HOME}/print/${sheet}`, text, ["button", kind]);

export const closeButton = (text = "Close") =>
  el("button", { type: "button", onclick: ({ target }) => target.closest("dialog").close() }, text);

/** A link to scan or copy. It is not one to follow, since that could sign the organiser in as another. */
export const showLink = (heading, label, path, advice, ...more) =>
  openDialog(
    el("b", {}, heading),
    share(label, path, advice),
    el("div", { class: "row" }, more, Object.assign(closeButton(), { autofocus: true })),
  );
