// The page at /.

import { get } from "../api.js";
import { byId, el, fill, nameTag, refill } from "../dom.js";
import { drawCard } from "../draw/card.js";
import { disputeRow } from "../draw/ruling.js";
import { newsOfMe, whoAmI } from "../player.js";
import { onSite } from "../site.js";
import { orFail } from "../widgets.js";
import { followPersonalLink, identityPanel } from "./identity.js";
import { pagedList, tableList, tournamentList } from "./lists.js";
import { quickForm, tableForm } from "./new-table.js";

const LOBBY_REFRESH_MS = 5000;
const GOOD_HAND = ["TD", "AD", "JD", "QH", "QS", "QC"];

const seatedAt = (me) => me.tables.filter((table) => table.you !== null);

async function followMine(before) {
  const known = seatedAt(before).map((table) => table.id);
  for await (const me of newsOfMe()) {
    const called = seatedAt(me).find((table) => table.tournament_id && !known.includes(table.id));
    if (called) return location.assign(onSite(`/tables/${called.id}`));
    byId("mine").hidden = me.tables.length + me.tournaments.length === 0;
    refill(byId("mine"), [me.tables, me.tournaments], () => [
      el("h2", {}, "Your tables"),
      tournamentList(me.tournaments),
      tableList(me.tables),
    ]);
    const { disputes = [] } = me; // in an upgrade, an older server may have answered
    byId("disputes").hidden = disputes.length === 0;
    refill(byId("disputes"), disputes, () => [
      el("h2", {}, "Disputes at your tables"),
      el("ul", { class: "listing" }, disputes.map((each) => disputeRow(each.table_id, each.dispute))),
    ]);
  }
}

async function showPast() {
  const list = el("div");
  fill(byId("past"), el("h2", {}, "Your finished tables"), list);
  byId("past").hidden =
    (await pagedList(list, "/v1/me/tables", { status: "finished" })()).length === 0;
}

async function showLobby() {
  const refresh = pagedList(
    byId("lobby"),
    "/v1/tables",
    {},
    "No public table is open. Make one, and list it here.",
  );
  await refresh();
  // If a refresh fails the list stands, and the next may do better.
  setInterval(() => document.hidden || refresh().catch(() => {}), LOBBY_REFRESH_MS);
}

async function start() {
  let byLink = false;
  await orFail(async () => (byLink = await followPersonalLink()));
  const [me, rulebook] = await Promise.all([whoAmI(), get("/v1/rules")]);
  const live = byLink && (seatedAt(me).find((table) => table.tournament_id) ?? seatedAt(me)[0]);
  if (live) return location.replace(onSite(`/tables/${live.id}`));

  const visitor = { me };
  fill(byId("quick"), quickForm(rulebook, visitor));
  fill(byId("new-table"), tableForm(rulebook, visitor));
  byId("quick").querySelector("input")?.focus();
  if (me) {
    fill(byId("greeting"), "Welcome, ", nameTag(me.name));
    followMine(me);
  }
  const [identity] = await Promise.all([identityPanel(me), showLobby(), me && showPast()]);
  fill(byId("identity"), identity).hidden = !identity;
}

fill(
  byId("show"),
  GOOD_HAND.map((card, place) => el("span", { "--place": place - 2.5 }, drawCard(card))),
);
// A personal link opened over this page changes only the fragment. A page restored by Back is stale.
addEventListener("hashchange", () => location.hash.includes("token=") && location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
orFail(start);
