// The page at /tables/new.

import { Problem, get, post } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { foldedRules, rulesForm } from "../home/rules-form.js";
import { known, nameInput, whoCame } from "../player.js";
import { onSite } from "../site.js";
import { explainTerms } from "../terms.js";
import { field, form, optionsOf, orFail, select } from "../widgets.js";
import { guestInput } from "./players.js";

/** The boxes for names. A blank one is skipped. */
function nameBoxes({ minimum, maximum, default: usual }) {
  const boxes = Array.from({ length: maximum }, (_, place) => {
    const box = guestInput(`Player ${place + 1}`, { required: false, hidden: place >= usual });
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // or the table would start with the names so far
      (boxes[place + 1]?.hidden === false ? boxes[place + 1] : more).focus();
    });
    return box;
  });
  const onclick = () => {
    const box = boxes.find((each) => each.hidden);
    box.hidden = false;
    box.focus();
    more.hidden = box === boxes.at(-1);
  };
  const more = el("button", { type: "button", onclick }, "Add a player");
  const node = el(
    "fieldset",
    { class: "names" },
    el("legend", {}, "Who is playing?"),
    el("small", { class: "muted" }, `${minimum} to ${maximum} names, clockwise around the table.`),
    boxes,
    more,
  );
  return { node, boxes, filled: () => boxes.filter((box) => box.value.trim()) };
}

function tableForm({ presets, options }, visitor) {
  const players = options.find(({ name }) => name === "players");
  const names = nameBoxes(players);
  const dealer = select({ name: "dealer" }, [["", "Type the names first"]]);
  const listDealers = () => {
    const choices = names.filled().map((box) => [String(names.boxes.indexOf(box)), box.value.trim()]);
    fill(dealer, optionsOf(choices, dealer.value));
  };
  names.node.addEventListener("input", listDealers);

  // The names say how many play, so a preset that is only for fewer is not offered.
  const forAnyNumber = Object.entries(presets).filter(([, each]) => each.players === players.default);
  const rules = rulesForm({ presets: Object.fromEntries(forAnyNumber), options });
  rules.fields.querySelector("[name=players]").closest(".field").remove();
  const hands = el("input", { type: "number", name: "hand_count", min: 1, placeholder: "Until you end it" });
  const ownName = !visitor.me && nameInput();

  async function submit() {
    const filled = names.filled();
    if (filled.length < players.minimum)
      throw new Problem({ detail: `It takes at least ${players.minimum} names.` });
    await known(visitor, ownName);
    const table = await post("/v1/tables", {
      cards: "real",
      seats: filled.map((box) => ({ kind: "guest", name: box.value.trim() })),
      dealer: filled.indexOf(names.boxes[dealer.value]),
      rules: { ...rules.read(), players: undefined },
      hand_count: hands.value ? hands.valueAsNumber : null,
    });
    location.assign(onSite(`/tables/${table.id}/score`));
    await new Promise((resolve) => addEventListener("pageshow", resolve)); // a second tap makes no second table
  }

  return form(
    { class: "panel new-table" },
    submit,
    names.node,
    el(
      "div",
      { class: "fields" },
      field("First dealer", dealer),
      field("Game", rules.preset),
      field("Hands", hands),
      ownName && field("Your name", ownName, "You are the host. This browser remembers you."),
    ),
    foldedRules(rules.fields),
    el("button", { class: "primary" }, "Start scoring"),
  );
}

explainTerms();
orFail(async () => {
  const [rulebook, me] = await Promise.all([get("/v1/rules"), whoCame()]);
  fill(byId("new-table"), tableForm(rulebook, { me }));
});
