// A dialog with room for the form of a hand.

import { el } from "../dom.js";

/** build(close) gives what is in it. */
export function handDialog(label, build) {
  const dialog = el("dialog", { class: "panel roomy", "aria-label": label, onclose: () => dialog.remove() });
  dialog.append(el("div", { tabindex: -1, autofocus: true }, build(() => dialog.close())));
  document.body.append(dialog);
  dialog.showModal();
}
