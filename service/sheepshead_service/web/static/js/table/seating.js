// The waiting room and the list of seats: sitting down, inviting, seating bots, taking over.

import { post, remove } from "../api.js";
import { amount, byId, el, fill, nameTag, profileLink } from "../dom.js";
import { known, nameInput, sit } from "../player.js";
import { confirmed, form, linkField, select } from "../widgets.js";
import { titled } from "../words.js";
import { askWhomToInvite } from "./inviting.js";
import { leaversNote } from "./rated.js";

const ONLY_HERE = ["127.0.0.1", "localhost", "[::1]"];

const invitedWith = () => new URLSearchParams(location.hash.slice(1)).get("join");
const isFree = (seat) => seat.kind === "open" && seat.player_id === null;
const isFreeBot = (seat) => seat.kind === "bot" && !seat.claimed_by && !seat.reserved_for;
const inviteeId = (seat) => (seat.kind === "open" ? seat : seat.reserved_for)?.player_id;
const reservation = (view, me) => me && view.seats.find((seat) => inviteeId(seat) === me.id);
export const claim = (view, me) =>
  me && view.seats.find((seat) => seat.claimed_by?.player_id === me.id);

// A new invite link, opened over this page, changes only the fragment.
addEventListener("hashchange", () => {
  const code = byId("join-code");
  if (!code || !invitedWith()) return;
  code.value = invitedWith();
  fill(code.form.querySelector(".problem"));
});

/** All that a visitor's form depends on. */
export const vacancies = (view, me) => [
  view.seats.some(isFree) || view.seats.map(isFreeBot),
  reservation(view, me)?.seat,
  claim(view, me)?.seat,
];

export const inviteField = (view) =>
  linkField("Invite link", `/tables/${view.id}#join=${view.join_code}`);

/** What stands where the choices do, for a table that is waiting or a visitor who could sit. */
export function door(view, table) {
  const { me, isHost, button } = table;
  if (view.removed) return removalNote(view);
  if (view.status === "finished" || view.tournament_id) return null;
  if (view.pool_id) return Number.isInteger(view.rated_seat) && view.you === null && leaversNote(view);
  if (claim(view, me))
    return [
      el("span", {}, "You will be dealt in at the next hand."),
      button("Cancel", () => remove(`${table.path}/seats/${claim(view, me).seat}`)),
    ];
  return [
    view.you === null && (reservation(view, me) ? invitation : sitForm)(view, table),
    view.status === "waiting" &&
      view.join_code &&
      el("div", { class: "invite" }, el("span", {}, "Invite friends"), inviteField(view)),
    view.status === "waiting" && isHost && view.seats.some(isFree) && fillWithBots(view, table),
    view.status === "waiting" &&
      isHost &&
      ONLY_HERE.includes(location.hostname) &&
      el(
        "p",
        { class: "muted small only-here" },
        "This address works only on this computer. To let others in, start the server with ",
        el("code", {}, "--host"),
        ".",
      ),
  ];
}

const removalNote = (view) =>
  el(
    "p",
    { class: "problem removal", role: "alert" },
    "The host removed you from this table.",
    view.status !== "finished" &&
      !view.tournament_id &&
      " You can watch, and sit again if they invite you.",
  );

function invitation(view, { me, button, path }) {
  const { seat, kind, name } = reservation(view, me);
  return el(
    "div",
    { class: "row sit" },
    el(
      "span",
      {},
      kind === "bot" ? ["You are invited to take over from ", nameTag(name), "."] : "A seat is reserved for you.",
    ),
    button("Sit down", () => sit(view.id, { seat, next_hand: true }), "primary"),
    button("Decline", () => remove(`${path}/seats/${seat}`)),
  );
}

function sitForm(view, table) {
  const open = view.seats.find(isFree);
  const bots = view.seats.filter(isFreeBot);
  if (!open && bots.length === 0) return null;
  const name = !table.me && nameInput();
  const admitted = view.public || table.isHost;
  const code =
    !admitted &&
    el("input", {
      id: "join-code",
      value: invitedWith(),
      hidden: Boolean(invitedWith()),
      required: true,
      size: 10,
      placeholder: "Join code",
      "aria-label": "Join code",
      autocapitalize: "characters",
    });
  const seat =
    !open &&
    select(
      { "aria-label": "Whose seat" },
      bots.map((bot) => [bot.seat, bot.name]),
    );
  const submit = async () => {
    await known(table, name);
    const wishes = {
      ...(code && { join_code: code.value }),
      ...(seat && { seat: Number(seat.value), next_hand: true }),
    };
    try {
      table.take(await sit(view.id, wishes));
    } catch (problem) {
      if (problem.code === "join_code_needed") code.hidden = false; // the link's code has been replaced
      throw problem;
    }
    history.replaceState(null, "", location.pathname);
  };
  return form(
    { class: "row sit" },
    submit,
    name,
    code,
    seat,
    el("button", { class: "primary" }, open ? "Sit down" : "Take over"),
  );
}

function fillWithBots(view, table) {
  const { bots } = table.rulebook;
  const kind = select(
    { "aria-label": "Which bot" },
    bots.map((bot) => [bot, `${titled(bot)} bots`]),
    table.bot,
  );
  kind.addEventListener("change", () => (table.bot = kind.value));
  const seatAll = async () => {
    for (const { seat } of view.seats.filter(isFree))
      table.take(await post(`${table.path}/seats`, { seat, bot: table.bot }));
  };
  return el(
    "div",
    { class: "row" },
    kind,
    table.button("Fill the seats and start", seatAll, view.you !== null && "primary"),
  );
}

export function seatList(view, names, table) {
  const row = (seat) =>
    el(
      "li",
      { class: seat.seat === view.you && "you" },
      el(
        "span",
        {},
        profileLink(seat.kind === "player" && seat.player_id, names[seat.seat], view.status !== "finished" && "_blank"),
        notes(view, seat).map((note) => [" ", el("span", { class: "tag" }, note)]),
        seat.kind === "bot" &&
          seat.reserved_for &&
          el("small", { class: "muted kept-for" }, "Reserved for ", nameTag(seat.reserved_for.name)),
      ),
      hostsButtons(view, seat, table),
      view.status !== "waiting" && amount(seat.score),
    );
  return [
    el("h2", {}, view.status === "waiting" ? "Seats" : "Scores"),
    el("ul", { class: "plain seat-list" }, view.seats.map(row)),
  ];
}

const notes = (view, seat) =>
  [
    seat.seat === view.you && "you",
    seat.player_id === view.host_id && "host",
    seat.kind === "open" && seat.player_id && "reserved",
    seat.claimed_by && "claimed",
    seat.away && "away",
  ].filter(Boolean);

function hostsButtons(view, seat, table) {
  const { isHost, button, path } = table;
  if (!isHost || view.tournament_id || view.status === "finished" || seat.seat === view.you)
    return null;
  const invite = (style) => button("Invite", () => askWhomToInvite(seat, table), style);
  const addBot = () => post(`${path}/seats`, { seat: seat.seat, bot: table.bot });
  const clear = () => remove(`${path}/seats/${seat.seat}`);
  if (isFree(seat)) return [invite("small"), button("Add a bot", addBot, "small")];
  if (isFreeBot(seat) && view.status !== "waiting") return invite("small quiet");
  if (inviteeId(seat)) return button("Withdraw", clear, "small quiet");
  const person = seat.kind === "player" ? seat : seat.claimed_by;
  if (!person || person.player_id === view.host_id) return button("Remove", clear, "small quiet");
  const ask = () =>
    confirmed(["Remove ", nameTag(person.name), "? They cannot sit again unless you invite them."], "Remove");
  return button("Remove", async () => (await ask()) && clear(), "small quiet");
}
