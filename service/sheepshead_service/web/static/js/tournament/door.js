// The organiser takes entries, before the start and between rounds.

import { get, post } from "../api.js";
import { byId, el, fill, nameTag, refill } from "../dom.js";
import { nameList } from "../name-list.js";
import { confirmed, field, form, optionsOf, select } from "../widgets.js";
import { counted, listed, titled } from "../words.js";
import { button, printLink, showLink } from "./controls.js";
import { hasRealCards } from "./facts.js";
import { API, HOME, refresh } from "./feed.js";

const ENTRANTS = `${API}/entrants`;

const heading = el("h2");
const invitation = el("div", { class: "row" });
let withdrawn = []; // the name of one of these brings them back

export function showDoor(view) {
  const door = byId("door");
  const late = view.status !== "waiting";
  withdrawn = view.standings.filter((row) => row.withdrawn).map((row) => row.entrant);
  door.hidden = !view.entries_open;
  // Drawn once, so that news cannot wipe what is being typed.
  refill(door, null, () => [el("summary", {}, heading), oneName(), manyNames(), !hasRealCards(view) && oneBot(view), invitation]);
  refill(heading, late, () => {
    door.open = !late;
    return late ? "Late entry" : "Enter the players";
  });
  const needLinks = !hasRealCards(view) && view.standings.some((row) => row.guest);
  refill(invitation, [late, view.join_code, needLinks], () => [
    !late && button("Let people enter themselves", () => invite(view)),
    needLinks && [
      printLink("links", "Print personal links"),
      el("small", { class: "muted" }, "Each person whom you enter needs their personal link to play."),
    ],
  ]);
}

const invite = (view) =>
  showLink("Enter yourself", "Link to enter", view.public ? HOME : `${HOME}#join=${view.join_code}`,
    "Anyone who scans this or has the link can enter, until round 1 starts.");

const newsLine = () => el("p", { class: "news", role: "status" });

function oneName() {
  const input = el("input", { maxlength: 40, required: true, pattern: ".*\\S.*", autocomplete: "off", autocapitalize: "words" });
  const news = newsLine();
  const submit = async () => {
    const typed = input.value;
    const gone = withdrawn;
    fill(news);
    const entry = await enterByName(typed.trim());
    if (!entry) return;
    if (input.value === typed) input.value = "";
    input.focus();
    fill(news, nameTag(entry.name), gone.includes(entry.entrant) ? " is back, with their earlier score." : " is entered.");
    await refresh();
  };
  return form({}, submit, el("div", { class: "row add" }, field("One name", input), el("button", {}, "Add")), news);
}

async function enterByName(name) {
  try {
    return await post(ENTRANTS, { name });
  } catch (problem) {
    if (problem.code !== "already_entered") throw problem;
    const question = [nameTag(name), " is entered already. Is this a second person of that name? ", "An initial or a nickname would tell them apart best."];
    return (await confirmed(question, "Enter a second person")) && post(ENTRANTS, { name, namesake: true });
  }
}

function manyNames() {
  const news = newsLine();
  const onNames = async (names) => {
    fill(news);
    const { entered, skipped } = await post(`${ENTRANTS}/batch`, { names });
    fill(news,
      `${counted(entered.length, "name")} entered.`,
      skipped.length > 0 && [
        " Skipped, as entered already: ", listed(skipped.map(nameTag)), ". ",
        "For a second person of the same name, use “One name”.",
      ],
    );
    list.open = false;
    await refresh();
  };
  const list = el("details", {}, el("summary", {}, "A list of names, pasted or from a file"), nameList({ onNames, action: "Enter these names" }));
  return el("div", {}, list, news);
}

function oneBot(view) {
  const choices = (bots) => bots.map((bot) => [bot, titled(bot)]);
  const menu = select({}, choices([view.fill_with]));
  // The menu is of use with the tournament's own bot alone.
  get("/v1/rules").then(({ bots }) => fill(menu, optionsOf(choices(bots), view.fill_with)), () => {});
  const submit = async () => {
    await post(ENTRANTS, { bot: menu.value });
    await refresh();
  };
  return form({}, submit, el("div", { class: "row add" }, field("A computer player", menu), el("button", {}, "Add bot")));
}
