// The pages at /tables/{id}/hands/{n} and /replay.

import { byId, el, fill } from "../dom.js";
import { enterByTapping } from "../entry/main.js";
import { PAGE, onSite } from "../site.js";
import { recall, remember } from "../storage.js";
import { explainTerms } from "../terms.js";
import { attempt, orFail } from "../widgets.js";
import { handFragment, handInAddress, tabInAddress } from "./address.js";
import { pack, unpack } from "./packing.js";
import { examplePanel, pasteForm } from "./paste.js";
import { pastedRecord, tableHand } from "./source.js";
import { openingStep, view } from "./viewer.js";

const [, tableId, number] = PAGE.match(/^\/tables\/(\w+)\/hands\/(\d+)$/) ?? [];
const linked = handInAddress();

/** A checked record goes into the address. One too long for that is kept for this tab alone. */
async function openPasted(record) {
  const replay = await pastedRecord(record).replay(null);
  const text = typeof record === "string" ? record : JSON.stringify(replay.record, null, 1);
  const packed = await pack(text);
  remember("record", text, "sessionStorage");
  remember("draft", null, "sessionStorage");
  if (!packed && recall("record", "sessionStorage") !== text) return viewText(text); // no storage
  const address = onSite(`/replay?step=${openingStep(replay)}`);
  location.assign(address + (packed ? handFragment(packed) : ""));
  scrollTo(0, 0); // a reload would keep the place, and the answer is at the top
}

async function viewText(text) {
  const packed = await pack(text);
  await view(pastedRecord(text, packed && `/replay${handFragment(packed)}`));
  fill(byId("next-paste"), el("h2", {}, "The record"), pasteForm(openPasted, text).node);
  fill(byId("links"), el("a", { href: "/replay" }, "Check another"));
}

async function viewTableHand() {
  fill(byId("next-paste"), el("h2", {}, "Check another hand"), pasteForm(openPasted).node);
  fill(
    byId("links"),
    el("a", { href: `/tables/${tableId}` }, "Table"),
    el("a", { href: `/tables/${tableId}/sheet` }, "Score sheet"),
  );
  await view(tableHand(tableId, Number(number)));
}

/** The two ways to give a hand. #tap is the second, so the browser's Back leaves it. */
function askForHand(text) {
  const paste = pasteForm(openPasted, text, (draft) => remember("draft", draft, "sessionStorage"));
  let entry;

  function show() {
    const tapping = tabInAddress() === "tap";
    byId("typing").hidden = tapping;
    byId("tapping").hidden = !tapping;
    fill(byId("links"), tapping && el("a", { href: "#" }, "Type or paste"));
    if (tapping) entry ??= orFail(() => enterByTapping({ check: openPasted, edit }));
  }

  function edit(tapped) {
    location.hash = "";
    show();
    paste.write(tapped);
  }

  fill(byId("first-paste"), paste.node);
  fill(byId("example"), examplePanel(paste.write));
  window.onhashchange = show;
  show();
  byId("blank").hidden = false;
  return paste;
}

async function viewOrAsk() {
  const kept = recall("record", "sessionStorage");
  const draft = recall("draft", "sessionStorage") ?? kept;
  if (linked === undefined && !(kept && location.search)) return askForHand(draft);
  let text;
  const open = async () => viewText((text = linked === undefined ? kept : await unpack(linked)));
  await attempt(open, (detail) => {
    // In the box, a text that the referee cannot read can be mended.
    if (text) return askForHand(text).check();
    fill(byId("failure"), detail);
    askForHand(draft);
  })();
}

// A browser loads no page for a link that differs only in its fragment.
window.addEventListener("hashchange", () => handInAddress() !== linked && location.reload());
explainTerms();
orFail(tableId ? viewTableHand : viewOrAsk);
