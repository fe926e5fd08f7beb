// What people can do on the standings page: enter, withdraw, and as host run the tournament.

import { currentToken, get, post, remove } from "../js/api.js";
import { byId, el, fill, nameTag } from "../js/dom.js";
import { signUp, whoAmI } from "../js/player.js";
import { PAGE } from "../js/site.js";
import { attempt, confirmed, linkField } from "../js/widgets.js";

let api, redraw, myId, invite;

/** `onNews` is given the view after anything that is done here. */
export function openDesk(path, onNews) {
  [api, redraw] = [path, onNews];
  byId("code").value = new URLSearchParams(location.hash.slice(1)).get("join") ?? "";
  byId("entry").addEventListener("submit", handler(enter));
  byId("add-bot").addEventListener("submit", handler(() => post(`${api}/entrants`, { bot: byId("bot").value })));
  byId("add-guest").addEventListener("submit", handler(addGuest));
  handler(identify)();
}

/** Not by the view's `you`: a long poll may have begun before the visitor signed up. */
export const isMe = (row) => row.player_id === myId;

export function showDesk(view) {
  const hosting = view.host_id === myId;
  const waiting = view.status === "waiting";
  const me = view.standings.find((row) => isMe(row) && !row.withdrawn);
  byId("desk").hidden = myId === undefined || view.status === "finished";
  byId("entry").hidden = !waiting || Boolean(me);
  byId("name-field").hidden = byId("name").disabled = Boolean(currentToken());
  byId("code-field").hidden = view.public || hosting;
  byId("mine").hidden = !me;
  fill(byId("mine"), me && myPlace(view, me));
  byId("host").hidden = !hosting;
  byId("door").hidden = !waiting;
  if (hosting && waiting) showInvite(PAGE + (view.public ? "" : `#join=${view.join_code}`));
  fill(byId("host-buttons"), hosting && hostButtons(view));
}

/** The host's buttons on one row of the standings. */
export function actionsFor(view, { entrant, name, guest, withdrawn }) {
  if (view.host_id !== myId || view.status === "finished" || withdrawn) return null;
  const showAgain = async () => showLink(await post(`${api}/entrants/${entrant}/link`));
  return [
    guest && button("Link", showAgain, { label: `Link for ${name}`, key: entrant }),
    button("Withdraw", () => withdraw(entrant, ["Withdraw ", nameTag(name), "?"]), { label: `Withdraw ${name}`, key: entrant }),
  ];
}

function myPlace({ rounds }, me) {
  const table = rounds.at(-1)?.tables.find((each) => each.status === "playing" && each.player_ids.includes(myId));
  return [
    el("span", {}, "You are entered as ", el("b", {}, nameTag(me.name)), ".", !table && " Your table will appear here when a round starts."),
    table && el("a", { class: "button primary", href: `/tables/${table.id}`, "data-key": "table" }, `Go to table ${table.number}`),
    button("Withdraw", () => withdraw(me.entrant, "Withdraw from the tournament?")),
  ];
}

function hostButtons({ status, rounds, ending, cut_short }) {
  const inPlay = status === "playing" && rounds.at(-1)?.status !== "finished";
  const words = inPlay ? "End after this round" : status === "waiting" ? "Call it off" : "End the tournament";
  const end = async () => (await confirmed(`${words}? This cannot be undone.`, words)) && post(`${api}/end`);
  const question = "Stop after the hands in play? The standings will be final, even if some have played more hands than others.";
  const stop = async () => (await confirmed(question, "Stop the round")) && post(`${api}/end`, { cut_short: true });
  if (cut_short) return "The hands in play are the last.";
  return [
    !inPlay && button(`Start round ${rounds.length + 1}`, () => post(`${api}/start`), { kind: "primary" }),
    ending ? "This round is the last." : button(words, end, { kind: "" }),
    inPlay && button("Stop the round", stop, { kind: "" }),
  ];
}

async function identify() {
  myId = (await whoAmI())?.id ?? null;
}

async function enter() {
  if (!currentToken()) myId = (await signUp(byId("name").value)).id;
  byId("name-field").hidden = byId("name").disabled = true;
  await post(`${api}/entrants`, { join_code: byId("code").value.trim() || null });
}

async function addGuest() {
  const name = byId("guest").value;
  showLink(await post(`${api}/entrants`, { name }));
  if (byId("guest").value === name) byId("guest").value = "";
}

async function withdraw(entrant, question) {
  if (await confirmed(question, "Withdraw")) await remove(`${api}/entrants/${entrant}`);
}

function showInvite(path) {
  if (path !== invite) fill(byId("invite"), linkField("Link to enter", (invite = path)));
}

/** As text to copy: following it would sign the host in as the guest. */
function showLink({ name, token }) {
  fill(byId("guest-link"), el("span", {}, "Send this to ", el("b", {}, nameTag(name)), " alone"), linkField(`Personal link of ${name}`, `/#token=${token}`));
  byId("guest-link").scrollIntoView({ block: "nearest" });
}

function button(text, deed, { kind = "small", label, key = "" } = {}) {
  return el("button", { class: kind, "aria-label": label, "data-key": text + key, onclick: handler(deed) }, text);
}

function handler(deed) {
  const work = async () => {
    fill(byId("refusal"));
    await deed();
    redraw(await get(api));
  };
  return attempt(work, (detail) => fill(byId("refusal"), detail).scrollIntoView({ block: "nearest" }));
}
