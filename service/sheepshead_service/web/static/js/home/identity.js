// A player's own link, and changing who plays at this browser.

import { currentToken, get, keepToken, post, switchTo } from "../api.js";
import { el, fill, nameTag } from "../dom.js";
import { seatedAt } from "../player.js";
import { recall } from "../storage.js";
import { attempt, confirmed, copyField, linkField, problemBox } from "../widgets.js";
import { erase, renameForm } from "./account.js";

/** Where a personal link to the home page leads on to, if anywhere. */
export function destination({ tables, tournaments, invitations = [] }) {
  const online = seatedAt({ tables }).filter((table) => table.cards !== "real");
  const live = online.find((table) => table.tournament_id) ?? online[0];
  if (live) return `/tables/${live.id}`;
  const [only, ...others] = [...tournaments, ...invitations, ...tables.filter((table) => !table.tournament_id)];
  const isEntrant = tournaments.length === 1 && only.you !== null;
  return isEntrant && others.length === 0 ? `/tournaments/${only.id}#token=${currentToken()}` : null;
}

/** `me` is null for a visitor, and for a suspended player, who still has a token. */
export async function identityPanel(me) {
  const token = recall("earlier-token");
  const earlier =
    token && token !== currentToken() && (await get("/v1/me", {}, { as: token }).catch(() => null));
  const become = (other) => {
    switchTo(other);
    location.reload();
  };
  const signOut = async () =>
    (await confirmed(
      "Sign out? Keep your personal link if you want your tables back later.",
      "Sign out",
    )) && become(null);
  const replaceLink = async () => {
    const question = "Replace your link? The old one stops working, on other devices too.";
    if (!(await confirmed(question, "Replace"))) return;
    keepToken((await post("/v1/me/token")).token);
    location.reload(); // the new token's first use ends the old one
  };
  if (!currentToken() && !earlier) return null;
  const problem = problemBox();
  const button = (label, work) =>
    el("button", { class: "small", onclick: attempt(work, (detail) => fill(problem, detail)) }, label);
  return [
    el("summary", {}, me ? ["You are playing as ", nameTag(me.name)] : currentToken() ? "Your personal link" : "Played here before?"),
    me && [
      renameForm(me),
      el("p", { class: "muted" }, "A host can invite you by your player id. It is no secret."),
      copyField("Your player id", me.id),
    ],
    currentToken() && [
      el(
        "p",
        { class: "muted" },
        "Open this link on another device to play there. Whoever has it can play as you.",
      ),
      linkField("Your personal link", `/#token=${currentToken()}`),
    ],
    el(
      "div",
      { class: "row" },
      earlier &&
        el(
          "button",
          { class: "small", onclick: () => become(token) },
          el("span", {}, "Switch back to ", nameTag(earlier.name)),
        ),
      me && button("Replace my link", replaceLink),
      currentToken() && button("Sign out", signOut),
      me && button("Erase me", () => erase(me, earlier)),
    ),
    problem,
  ];
}
