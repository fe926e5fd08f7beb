// The pages at /tables/{id}/hands/{n} and /replay.

import { byId, el, fill } from "../dom.js";
import { PAGE, onSite } from "../site.js";
import { recall, remember } from "../storage.js";
import { orFail } from "../widgets.js";
import { pasteForm } from "./paste.js";
import { pastedRecord, tableHand } from "./source.js";
import { illegalStep } from "./stage.js";
import { view } from "./viewer.js";

const [, tableId, number] = PAGE.match(/^\/tables\/(\w+)\/hands\/(\d+)$/) ?? [];

/** The record is kept for this tab alone, where it outlasts a reload. Its page starts afresh. */
async function openPasted(record) {
  const replay = await pastedRecord(record).replay(null);
  remember(
    "record",
    typeof record === "string" ? record : JSON.stringify(replay.record, null, 1),
    "sessionStorage",
  );
  if (!recall("record", "sessionStorage")) return view(pastedRecord(record)); // storage is blocked
  location.assign(onSite(`/replay?step=${illegalStep(replay) ? replay.frames.length - 1 : 0}`));
}

orFail(async () => {
  const pasted = recall("record", "sessionStorage");
  fill(
    byId("next-paste"),
    el("h2", {}, tableId ? "Check another hand" : "The record"),
    pasteForm(openPasted, tableId ? null : pasted),
  );
  if (tableId) {
    fill(
      byId("links"),
      el("a", { href: `/tables/${tableId}` }, "Table"),
      el("a", { href: `/tables/${tableId}/sheet` }, "Score sheet"),
    );
    await view(tableHand(tableId, Number(number)));
  } else if (pasted && location.search) {
    await view(pastedRecord(pasted));
  } else {
    fill(byId("first-paste"), pasteForm(openPasted, pasted));
    byId("blank").hidden = false;
  }
});
