// Who was at the table, and under which rules.

import { el, fill } from "../dom.js";
import { foldedRules, rulesForm } from "../home/rules-form.js";
import { field } from "../widgets.js";
import { gameName } from "../words.js";

const MOST_DOUBLERS = 10;

/** `table` is { names, preset, rules, doublers }, as last given to done(), or null. */
export function tableForm(rulebook, table, done) {
  const rules = rulesForm(rulebook);
  const sizes = rulebook.deals.map((deal) => deal.players);
  const names = Array.from({ length: Math.max(...sizes) }, (_, seat) =>
    el("input", {
      value: table?.names[seat],
      placeholder: `Player ${seat + 1}`,
      "aria-label": `Player ${seat + 1}`,
      maxlength: 40,
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: "next",
    }),
  );
  const doublers = el("input", {
    type: "number",
    min: 0,
    max: MOST_DOUBLERS,
    value: table?.doublers ?? 0,
  });
  const counts = el("div", { class: "counts", role: "group", "aria-label": "How many players" });
  const game = el("span", { class: "muted" });
  const more = foldedRules(rules.fields);
  more.querySelector("summary").append(" ", game);
  const seated = () => names.filter((input) => !input.hidden);
  const nameOf = (input) => input.value.trim() || input.placeholder;
  let chosenSize = table?.rules.players;

  /** A small table rules out a partner, so a larger one gets the preset's back. */
  function resize(players) {
    chosenSize = players;
    const { partner, ...rest } = rules.read();
    rules.write({ ...rest, players, ...(partner !== "none" && { partner }) });
    draw();
  }

  /** A size that the user chose outlasts a change of game, unless that game has its own. */
  function keepSize() {
    const usual = rulebook.options.find((option) => option.name === "players").default;
    if (chosenSize && rules.read().players === usual) resize(chosenSize);
  }

  function draw() {
    const { players } = rules.read();
    const count = (size) =>
      el(
        "button",
        {
          type: "button",
          "data-key": size,
          "aria-label": `${size} players`,
          "aria-pressed": String(size === players),
          onclick: () => resize(size),
        },
        size,
      );
    fill(counts, sizes.map(count));
    fill(game, gameName(rules.read()));
    names.forEach((input, seat) => (input.hidden = seat >= players));
    const keys = names.map((input) => nameOf(input).toLowerCase());
    names.forEach((input, seat) => {
      const taken = !input.hidden && keys.indexOf(keys[seat]) < seat;
      input.setCustomValidity(taken ? "Two players have this name. Add an initial." : "");
    });
  }

  /** Enter goes to the next name, as a phone's keyboard says that it will. */
  function onkeydown(event) {
    const next = event.key === "Enter" && seated()[names.indexOf(event.target) + 1];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  function onsubmit(event) {
    event.preventDefault();
    done({
      names: seated().map(nameOf),
      preset: rules.preset.value,
      rules: rules.read(),
      doublers: doublers.valueAsNumber || 0,
    });
  }

  if (table) {
    rules.preset.value = table.preset;
    rules.write(table.rules);
  }
  rules.preset.addEventListener("change", keepSize);
  draw();
  return el(
    "form",
    { class: "panel stack table-form", onsubmit, onchange: draw, oninput: draw },
    el("h2", { tabindex: -1 }, "Who was playing?"),
    counts,
    el("p", { class: "muted" }, "Names go clockwise, starting with anyone."),
    el("div", { class: "pairs", onkeydown }, names),
    el("div", { class: "pairs" }, field("Game", rules.preset), field("Doublers", doublers)),
    more,
    el("button", { class: "primary" }, "Next"),
  );
}
