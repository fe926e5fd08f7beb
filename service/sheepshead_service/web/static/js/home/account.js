// Renaming and erasing oneself.

import { get, keepToken, patch, remove } from "../api.js";
import { el, nameTag } from "../dom.js";
import { nameInput } from "../player.js";
import { forgetAll } from "../storage.js";
import { confirmed, form } from "../widgets.js";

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
