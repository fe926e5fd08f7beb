// The page at /.

import { get } from "../api.js";
import { byId, el, fill, nameTag, refill } from "../dom.js";
import { drawCard } from "../draw/card.js";
import { figures } from "../draw/figures.js";
import { disputeRow } from "../draw/ruling.js";
import { pagedList } from "../paged-list.js";
import { cameByLink, followMe, whoAmI } from "../player.js";
import { onSite } from "../site.js";
import { explainTerms } from "../terms.js";
import { orFail } from "../widgets.js";
import { dayAndTime } from "../words.js";
import { destination, identityPanel } from "./identity.js";
import { invitationList } from "./invitations.js";
import { company, tableList, tournamentList } from "./lists.js";
import { quickForm, tableForm } from "./new-table.js";
import { ownTables } from "./own-tables.js";
import { makeQuickMatch } from "./quick-match.js";

const REFRESH_MS = 5000;
const GOOD_HAND = ["TD", "AD", "JD", "QH", "QS", "QC"];

async function followMine(before, search) {
  let disputed = JSON.stringify(before.disputes ?? []);
  const onNews = async (me) => {
    await search.hear(me);
    byId("mine").hidden = me.tables.length + me.tournaments.length === 0;
    refill(byId("mine"), [me.tables, me.tournaments], () => [
      el("h2", {}, "Your tables"),
      tournamentList(me.tournaments),
      ownTables(me.tables),
    ]);
    // In an upgrade, an older server may have answered.
    const { disputes = [], invitations = [] } = me;
    showInvitations(invitations);
    if (JSON.stringify(disputes) !== disputed) orFail(showPastTables); // a ruling changes a score
    disputed = JSON.stringify(disputes);
    await showDisputes(disputes);
  };
  await followMe(onNews, search.loseTouch);
  search.forgotten();
}

function showInvitations(invitations) {
  byId("invitations").hidden = invitations.length === 0;
  // Not the whole table, or each card played there would draw the buttons again.
  const facts = invitations.map(({ at, table }) => [at, table.id, table.status, table.seats]);
  refill(byId("invitations"), facts, () => [el("h2", {}, "Invitations"), invitationList(invitations)]);
}

const disputedTables = new Map();

async function showDisputes(disputes) {
  const unread = new Set(disputes.map((each) => each.table_id).filter((id) => !disputedTables.get(id)));
  const read = async (id) => disputedTables.set(id, await get(`/v1/tables/${id}`).catch(() => null));
  await Promise.all([...unread].map(read));
  const row = ({ table_id: id, dispute }) => {
    const table = disputedTables.get(id);
    const where = table && [company(table), `, from ${dayAndTime(table.created_at)}`];
    return disputeRow(id, dispute, { where, rated: table?.pool_id });
  };
  byId("disputes").hidden = disputes.length === 0;
  refill(byId("disputes"), [disputes, [...unread]], () => [
    el("h2", {}, "Disputes at your tables"),
    el("ul", { class: "listing" }, disputes.map(row)),
  ]);
}

async function showPast(id, heading, path, options) {
  const list = el("div");
  fill(byId(id), el("h2", {}, heading), list);
  byId(id).hidden = (await pagedList(list, path, options)()).length === 0;
}

const showPastTables = () =>
  showPast("past", "Your finished tables", "/v1/me/tables", {
    kind: "tables",
    draw: tableList,
    query: { status: "finished" },
  });

const showPastTournaments = () =>
  showPast("past-tournaments", "Your finished tournaments", "/v1/me/tournaments", {
    kind: "tournaments",
    draw: tournamentList,
    wanted: (tournament) => tournament.status === "finished",
  }).catch((problem) => {
    if (problem.code !== "not_found") throw problem; // which an older server says, in an upgrade
  });

async function showHistory(me) {
  // The page is of use without figures, and in an upgrade an older server may answer.
  const profile = get(`/v1/players/${me.id}`).catch(() => ({}));
  const [{ stats }] = await Promise.all([profile, showPastTables(), showPastTournaments()]);
  const line = figures(stats);
  fill(byId("figures"), line).hidden = !line;
}

async function showIdentity(me) {
  const identity = await identityPanel(me);
  fill(byId("identity"), identity).hidden = !identity;
}

/** The token is kept, since a suspension can be lifted. */
async function showSuspension(problem) {
  if (problem.code !== "suspended") throw problem;
  for (const section of document.querySelectorAll("main > :is(section, details, nav)"))
    section.hidden = true;
  fill(
    byId("failure"),
    "You have been suspended from this server, and cannot play until that is lifted. ",
    "This browser keeps your personal link for then.",
  );
  await showIdentity(null);
}

/** If a refresh fails what is shown stands, and the next may do better. */
const keepFresh = (refresh) =>
  setInterval(() => document.hidden || refresh().catch(() => {}), REFRESH_MS);

async function showLobby() {
  const none = () => el("p", { class: "muted" }, "No public table is open. Make one, and list it here.");
  const refresh = pagedList(byId("lobby"), "/v1/tables", {
    kind: "tables",
    draw: (tables) => (tables.length > 0 ? tableList(tables) : none()),
  });
  await refresh();
  keepFresh(refresh);
}

/** Draws all that depends on who is here. A visitor who seeks a table signs up and stays. */
function welcome(rulebook, visitor, search) {
  const { me } = visitor;
  fill(byId("quick"), quickForm(rulebook, visitor));
  fill(byId("new-table"), tableForm(rulebook, visitor));
  byId("quick").querySelector("input")?.focus();
  if (me) {
    fill(byId("greeting"), "Welcome, ", nameTag(me.name));
    fill(byId("profile"), el("a", { href: `/players/${me.id}` }, "Your profile and ratings")).hidden = false;
    orFail(() => followMine(me, search).catch(showSuspension));
  }
  return Promise.all([showIdentity(me), me && showHistory(me)]);
}

async function start() {
  // The page is of use without pools, and in an upgrade an older server may answer.
  const offered = get("/v1/pools").catch(() => ({ pools: [] }));
  const [me, rulebook, { pools }] = await Promise.all([whoAmI(), get("/v1/rules"), offered]);
  const onward = me && (await cameByLink()) && destination(me);
  if (onward) return location.replace(onSite(onward));

  const visitor = { me };
  const { search, refresh } = makeQuickMatch(pools, visitor, async () => {
    visitor.me = await get("/v1/me");
    orFail(() => welcome(rulebook, visitor, search));
  });
  if (pools.length > 0) keepFresh(refresh);
  await Promise.all([welcome(rulebook, visitor, search), showLobby()]);
}

fill(
  byId("show"),
  GOOD_HAND.map((card, place) => el("span", { "--place": place - 2.5 }, drawCard(card))),
);
// A page restored by Back is stale.
addEventListener("pageshow", (event) => event.persisted && location.reload());
explainTerms();
orFail(() => start().catch(showSuspension));
