// What any page may have to say: that a personal link was refused, or that a round has started.

import { signingIn } from "./api.js";
import { el } from "./dom.js";
import { whoAmI, whoCame } from "./player.js";
import { remember, watch } from "./storage.js";
import { rest } from "./tab.js";

const RETRY_MS = 5000;

let following = false;

/** Call it once the player has entered a tournament, so that pages already open know it too. */
export function noteEntry() {
  remember("entered", String(Date.now()));
  followIfEntered(whoAmI);
}

/** For anyone else, nothing more is loaded or asked. */
async function followIfEntered(ask) {
  try {
    const me = await ask();
    if (following || !me?.tournaments.some((each) => each.you !== null)) return;
    const { followRounds } = await import("./round-banner.js").catch(() => ({}));
    if (following || !followRounds) return;
    following = true;
    await followRounds(me).finally(() => (following = false));
  } catch (problem) {
    if (problem.passing) rest(RETRY_MS).then(() => followIfEntered(whoAmI));
    else if (!problem.status) throw problem; // a refusal is the page's own to tell
  }
}

function tellOfLink({ status, detail }) {
  const words =
    status === 401
      ? "That personal link is not known here, or has been replaced. Ask for a new one."
      : `That personal link did not sign you in. ${detail}`;
  document.querySelector("main").prepend(el("p", { id: "bad-link", class: "problem", role: "alert" }, words));
}

signingIn.then((problem) => problem && tellOfLink(problem));
watch("entered", () => followIfEntered(whoAmI));
followIfEntered(whoCame);
