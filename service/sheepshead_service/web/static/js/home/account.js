// A player's own figures, and renaming and erasing themselves.

import { get, keepToken, patch, remove } from "../api.js";
import { amount, el, nameTag } from "../dom.js";
import { nameInput } from "../player.js";
import { forgetAll } from "../storage.js";
import { confirmed, form } from "../widgets.js";
import { counted } from "../words.js";

export async function figures(me) {
  // The page is of use without them, and in an upgrade an older server may answer.
  const { stats } = await get(`/v1/players/${me.id}`).catch(() => ({}));
  if (!stats?.hands) return null;
  const won = (times, wins, noun) => times > 0 && `${wins} of ${counted(times, noun)} won`;
  const details = [
    won(stats.picks, stats.picks_won, "pick"),
    stats.times_partner > 0 && `partner ${counted(stats.times_partner, "time")}`,
    won(stats.cracks, stats.cracks_won, "crack"),
    won(stats.leasters, stats.leasters_won, "leaster"),
  ];
  return [
    el("strong", {}, amount(stats.units), ` in ${counted(stats.hands, "hand")}`),
    el("small", {}, details.filter(Boolean).join(" · ")),
  ];
}

export function renameForm(me) {
  const name = Object.assign(nameInput(), { value: me.name });
  const submit = async () => {
    await patch("/v1/me", { name: name.value.trim() });
    location.reload();
  };
  const note = el("small", { class: "muted" }, "Your present seats keep the old name.");
  return form({ class: "row rename" }, submit, name, el("button", {}, "Rename"), note);
}

/** `earlier` is the other player whose token this browser keeps, if there is one. */
export async function erase(me, earlier) {
  const warning = [
    ["Erase ", nameTag(me.name), " for good? This cannot be undone. You give up your seats and "],
    "your figures, your personal link stops working, and your name and what you wrote in disputes ",
    "are removed from every table. The hands that you played stay, without your name.",
    earlier && [" This browser also forgets ", nameTag(earlier.name), "’s personal link."],
  ];
  if (!(await confirmed(warning, "Erase me"))) return;
  await remove("/v1/me").catch(async (problem) => {
    // If a reply was lost, the next try found the token dead already.
    const profile = problem.code === "bad_token" && (await get(`/v1/players/${me.id}`).catch((p) => p));
    if (profile.status !== 404) throw problem;
  });
  keepToken(null);
  forgetAll();
  location.reload();
}
