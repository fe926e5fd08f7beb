// The player's receipts at this table: checking each finished hand, and handing them over.

import { Problem, get } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { contradicted, receiptsOf } from "../receipts.js";
import { counted, deed } from "../words.js";

const MOST_WARNINGS = 3;

/** Returns update(view), to be called with each new view. */
export function makeEvidence(table) {
  const found = new Map(); // for each hand that has been checked, the receipts that it contradicts
  let latest, settled;
  let checking = Promise.resolve();

  const mine = () => receiptsOf(latest.id, table.me?.id);

  async function check() {
    const receipts = mine();
    const hands = receipts.filter(({ type }) => type === "move").map(({ hand }) => hand);
    for (const number of new Set(receipts.length > 0 ? [...hands, settled] : [])) {
      if (!number || number > settled || found.has(number)) continue;
      try {
        found.set(number, contradicted(await get(`${table.path}/hands/${number}`), receipts));
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        break; // it is tried again after the next hand
      }
    }
    draw(receipts);
  }

  function draw(receipts) {
    const wrong = [...found].flatMap(([number, some]) => some.map((each) => [number, each]));
    const warnings = wrong.slice(0, MOST_WARNINGS).map((each) => warning(latest.id, ...each));
    fill(byId("mismatch"), wrong.length > 0 && [warnings, saveButton()]);
    const agreed = [...found.values()].filter((some) => some.length === 0).length;
    fill(
      byId("receipts"),
      receipts.length > 0 && [
        el("h2", {}, "Your receipts"),
        el(
          "p",
          { class: "muted" },
          "The server signs for each of your moves, and this browser keeps the receipts. ",
          agreed > 0 && `They agree with ${counted(agreed, "finished hand")}.`,
        ),
        saveButton(),
      ],
    );
  }

  const saveButton = () =>
    el("button", { class: "small", onclick: save, "data-key": "save" }, "Save your receipts");

  function save() {
    const href = URL.createObjectURL(new Blob(mine().map(({ jws }) => `${jws}\n`)));
    el("a", { href, download: `receipts-${latest.id.slice(0, 6)}.txt` }).click();
  }

  return (view) => {
    const closed = view.last_hand?.number ?? 0;
    const noneYet = view.you !== null && !byId("receipts").hasChildNodes();
    if (closed !== settled || noneYet) checking = checking.then(check);
    [latest, settled] = [view, closed];
  };
}

function warning(tableId, number, { type, step, action }) {
  const href = `/tables/${tableId}/hands/${number}?step=${type === "move" ? step + 1 : 0}`;
  return el(
    "p",
    {},
    el("strong", {}, el("a", { href, target: "_blank" }, `Hand ${number}`), " does not match your receipts. "),
    type === "move"
      ? ["The server signed that your seat ", deed(action), ", and its record now says otherwise."]
      : "It was not shuffled with the commitment and the entropy that the server signed for. " +
          "That is harmless only if you have since opened this table in another browser.",
  );
}
