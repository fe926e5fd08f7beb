// The page at /tournaments/new.

import { get, post } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { CLOCK_SECONDS, PACES, WINDOWS } from "../home/new-table.js";
import { foldedRules, rulesForm } from "../home/rules-form.js";
import { STEADY_MS } from "../hosting.js";
import { known, nameInput, whoCame } from "../player.js";
import { onSite } from "../site.js";
import { explainTerms } from "../terms.js";
import { field, form, orFail, select, tick } from "../widgets.js";
import { duration, titled } from "../words.js";
import { IN_A_HAND } from "./facts.js";

const BREAK_SECONDS = [120, 300, 900, 86_400, 7 * 86_400];

const count = (name, value, max) => el("input", { type: "number", inputmode: "numeric", name, value, min: 1, max, required: true });

/** The settings that mean nothing with real cards. */
function screenSettings({ bots }) {
  const clock = select({}, CLOCK_SECONDS.map((seconds) => [seconds, duration(seconds)]), 60);
  const breaks = select({}, [
    ["", "When I start it"],
    [0, "At once"],
    ...BREAK_SECONDS.map((seconds) => [seconds, `After ${duration(seconds)}`]),
  ]);
  const bot = select({}, bots.map((name) => [name, titled(name)]), "club");
  const pace = select({}, PACES, STEADY_MS);
  const wait = select({}, WINDOWS, WINDOWS[1][0]);
  const open = el("input", { type: "checkbox" });
  const waitField = field("The first lead waits", wait, "So that there is time to crack.");
  return {
    waitField,
    fields: el("div", { class: "fields" },
      field("Time for a move", clock, "Then a bot moves for the player."),
      field("The next round starts", breaks),
      field("Computer players", bot, "They fill spare seats, and are not ranked."),
      field("Pace of bots and deals", pace),
      waitField,
      tick("Anyone who can watch may enter", open, "Otherwise they need your link to enter."),
    ),
    read: () => ({
      clock_seconds: Number(clock.value),
      manual_rounds: breaks.value === "",
      break_seconds: Number(breaks.value),
      fill_with: bot.value,
      pace_ms: Number(pace.value),
      crack_window_ms: waitField.hidden ? 0 : Number(wait.value),
      public: open.checked,
    }),
  };
}

function tournamentForm(rulebook, visitor) {
  const [real, virtual] = [true, false].map((checked) => el("input", { type: "radio", name: "cards", checked }));
  const title = el("input", { name: "title", maxlength: 80, placeholder: "Club night", autocomplete: "off" });
  const organiser = !visitor.me && Object.assign(nameInput(), { pattern: ".*\\S.*" });
  const [rounds, hands] = [count("rounds", 3, 20), count("hands", 20, 250)];
  const screens = screenSettings(rulebook);
  const rules = rulesForm(rulebook);
  rules.preset.value = "tournament";
  rules.write({});

  const reconcile = () => {
    const { players, crack } = rules.read();
    screens.fields.hidden = real.checked;
    screens.waitField.hidden = crack !== "window";
    const uneven = players > IN_A_HAND && hands.valueAsNumber % IN_A_HAND > 0;
    hands.setCustomValidity(uneven ? "Choose 5, 10, 15, 20 and so on, so that everyone sits out equally often." : "");
  };
  const submit = async () => {
    await known(visitor, organiser);
    const { id } = await post("/v1/tournaments", {
      name: title.value.trim() || title.placeholder,
      rounds: rounds.valueAsNumber,
      hand_count: hands.valueAsNumber,
      rules: rules.read(),
      ...(real.checked ? { cards: "real" } : screens.read()),
    });
    location.replace(onSite(`/tournaments/${id}`));
    await new Promise(() => {}); // a second tap while that loads must not make another
  };
  reconcile();
  return form({ onchange: reconcile, oninput: reconcile }, submit,
    el("fieldset", { class: "fields" },
      el("legend", { class: "unseen" }, "How it is played"),
      tick("With real cards", real, "In one room. The players need no phone and no sign-up."),
      tick("On screens", virtual, "The site deals, and each plays on their own device."),
    ),
    el("div", { class: "fields" },
      field("Name of the tournament", title),
      organiser && field("Your name", organiser, "As the organiser. There is no password."),
      field("Rounds", rounds),
      field("Hands in a round", hands, "For each player. A multiple of 5 seats odd numbers best."),
      field("Game", rules.preset, "See or change its rules under House rules."),
    ),
    screens.fields,
    foldedRules(rules.fields),
    el("button", { class: "primary" }, "Make the tournament"),
  );
}

explainTerms();
orFail(async () => {
  const [me, rulebook] = await Promise.all([whoCame(), get("/v1/rules")]);
  fill(byId("terms"), tournamentForm(rulebook, { me })).hidden = false;
});
