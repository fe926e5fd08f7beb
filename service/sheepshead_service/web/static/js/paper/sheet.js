// What the printed sheets have in common.

import { el, nameTag } from "../dom.js";
import { qrCode } from "../qr.js";
import { onSite } from "../site.js";

/** It starts a new page. `code` goes in its corner. */
export const sheet = (view, { kind, heading, note, code }, ...children) =>
  el("section", { class: ["sheet", kind] },
    el("header", {},
      el("div", {}, el("p", {}, nameTag(view.name)), el("h1", {}, heading), note && el("p", { class: "note" }, note)),
      code,
    ),
    children,
  );

export const captionedCode = async (path, caption) =>
  el("figure", {}, await qrCode(new URL(onSite(path), location.origin).href, `QR code: ${caption}`), el("figcaption", {}, caption));
