// The player's receipts at this table: checking each finished hand, and handing them over.

import { Problem, get, post } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { contradicted, receiptsOf } from "../receipts.js";
import { counted, deed } from "../words.js";

/** Returns update(view), to be called with each new view. */
export function makeEvidence(table) {
  const found = new Map(); // for each hand that has been checked, its fault or null
  let latest, settled;
  let warned = 0;
  let checking = Promise.resolve();

  const mine = () => receiptsOf(latest.id, table.me?.id);

  async function check() {
    const receipts = mine();
    const hands = receipts.filter(({ type }) => type === "move").map(({ hand }) => hand);
    for (const number of new Set(receipts.length > 0 ? [...hands, settled] : [])) {
      if (!number || number > settled || found.has(number)) continue;
      try {
        found.set(number, await faultOf(table.path, number, receipts));
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        break; // it is tried again after the next hand
      }
    }
    draw(receipts);
  }

  function draw(receipts) {
    const wrong = [...found].filter(([, fault]) => fault);
    const agreed = found.size - wrong.length;
    const dismiss = el("button", { class: "small", onclick: () => fill(byId("mismatch")) }, "Hide");
    if (wrong.length > warned)
      fill(byId("mismatch"), warning(latest.id, wrong), saveButton(), " ", dismiss);
    warned = wrong.length;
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
        wrong.length > 0 && el("p", { class: "problem" }, warning(latest.id, wrong)),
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

/** What is wrong with one hand, or null. Its first fault will do: the rest may follow from that. */
async function faultOf(path, number, receipts) {
  const record = await get(`${path}/hands/${number}`);
  const [receipt] = contradicted(record, receipts);
  if (receipt?.type === "move") {
    const words = ["The server signed that your seat ", deed(receipt.action), " there."];
    return { step: receipt.step + 1, words };
  }
  if (receipt)
    return { words: "It was not shuffled with your entropy. Did you add more in another browser?" };
  if (!receipts.some(({ type, hand }) => type === "move" && hand === number)) return null;
  // A server that signed for the moves signs the hand too.
  const { signature } = await post("/v1/replays", record);
  return signature.status === "valid" ? null : { words: signature.detail };
}

function warning(tableId, [[number, { step = 0, words }], ...others]) {
  const href = `/tables/${tableId}/hands/${number}?step=${step}`;
  const link = el("a", { href, target: "_blank" }, `Hand ${number}`);
  return [
    el("strong", {}, link, " does not match your receipts. "),
    words,
    others.length > 0 && ` It is the same with ${counted(others.length, "other hand")}.`,
    " ",
  ];
}
