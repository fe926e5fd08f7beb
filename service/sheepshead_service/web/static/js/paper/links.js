// Slips to cut out and hand round, each with one entrant's personal link.

import { el, nameTag } from "../dom.js";
import { personalLink } from "../tournament/entrant.js";
import { byName, fieldOf } from "../tournament/facts.js";
import { captionedCode, sheet } from "./sheet.js";

export async function personalLinks(view, hosting) {
  if (!hosting) return { advice: "Only the organiser can print the personal links." };
  const slips = [];
  for (const row of fieldOf(view).filter((each) => each.guest).sort(byName)) {
    const path = await personalLink(row).catch((problem) => {
      if (problem.code !== "no_link") throw problem;
    });
    const code = path ? await captionedCode(path, "Scan this. It is yours alone.") : el("p", {}, "This link has been replaced, and cannot be shown.");
    slips.push(el("li", {}, el("b", {}, nameTag(row.name)), code));
  }
  return {
    title: "Personal links",
    advice: "Cut these apart, and give each only to its owner.",
    sheets: sheet(view, { heading: "Personal links" }, el("ul", { class: "slips" }, slips)),
  };
}
