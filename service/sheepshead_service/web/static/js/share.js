// A link to hand to someone at the table: a QR code for their camera, and the address to copy.

import { Problem } from "./api.js";
import { el, fill } from "./dom.js";
import { qrCode } from "./qr.js";
import { linkField, wholeLink } from "./widgets.js";

export function share(label, path, advice) {
  const code = el("div", { class: "share-code" });
  const draw = () =>
    qrCode(wholeLink(path), `${label}, as a QR code`).then(
      (picture) => fill(code, picture),
      (problem) => {
        if (!(problem instanceof Problem)) throw problem;
        fill(code, el("button", { class: "small", onclick: draw }, "Show the QR code"));
      },
    );
  draw();
  const words = el("div", {}, el("p", { class: "muted" }, advice), linkField(label, path));
  return el("div", { class: "share" }, code, words);
}

export const watchLink = (tableId) =>
  share(
    "Link to watch",
    `/tables/${tableId}/sheet`,
    "Point a phone's camera here to follow the score sheet. Nobody can change it with this link.",
  );
