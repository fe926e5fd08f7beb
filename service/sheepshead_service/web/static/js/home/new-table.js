// The two ways to make a table: at once against bots, or with every setting.

import { el } from "../dom.js";
import { STEADY_MS, USUAL_BOT, host, playAgainstBots } from "../hosting.js";
import { startLesson } from "../lesson/table.js";
import { known, nameInput } from "../player.js";
import { field, form, select, tick } from "../widgets.js";
import { duration, titled } from "../words.js";
import { foldedRules, presetSelect, rulesForm } from "./rules-form.js";

export const PACES = [
  [1400, "Leisurely"],
  [STEADY_MS, "Steady"],
  [300, "Brisk"],
  [0, "No waiting"],
];
export const CLOCK_SECONDS = [15, 30, 60, 120, 600, 2 * 86_400];
export const WINDOWS = [
  [0, "Not at all"],
  [3000, "3 seconds"],
  [6000, "6 seconds"],
];

const botSelect = (bots) =>
  select(
    { name: "bot" },
    bots.map((bot) => [bot, titled(bot)]),
    USUAL_BOT,
  );

/** `visitor.me` is null until one of the forms has signed the visitor up. */
export function quickForm({ presets, bots }, visitor) {
  const name = !visitor.me && nameInput();
  const [preset, bot] = [presetSelect(presets), botSelect(bots)];
  const learn = el("button", { class: visitor.me && "small" }, "Learn with a guided hand");
  const submit = async ({ submitter }) => {
    const me = await known(visitor, name);
    await (submitter === learn ? startLesson(me) : playAgainstBots(me, preset.value, bot.value));
  };
  return form(
    { class: "quick" },
    submit,
    el("div", { class: "row" }, name, el("button", { class: "primary" }, "Play now")),
    name && el("div", { class: "learn" }, el("p", {}, el("strong", {}, "Never played?"), " It takes three minutes."), learn),
    el("div", { class: "row" }, field("Game", preset), field("Computer players", bot)),
    !name && el("div", {}, learn),
  );
}

export function tableForm(rulebook, visitor) {
  const name = !visitor.me && nameInput();
  const rules = rulesForm(rulebook);
  const hands = el("input", {
    type: "number",
    name: "hand_count",
    min: 1,
    placeholder: "Until you end it",
  });
  const clock = select({ name: "clock" }, [
    ["", "No clock"],
    ...CLOCK_SECONDS.map((seconds) => [seconds, duration(seconds)]),
  ]);
  const pace = select({ name: "pace" }, PACES, STEADY_MS);
  const wait = select({ name: "window" }, WINDOWS, WINDOWS[1][0]);
  const coach = select({ name: "coach" }, [
    ["null", "Only for one person with bots"],
    ["true", "For everyone"],
    ["false", "Off"],
  ]);
  const listed = el("input", { type: "checkbox", name: "public" });
  const playing = el("input", { type: "checkbox", name: "playing", checked: true });
  const more = foldedRules(
    rules.fields,
    el(
      "div",
      { class: "fields" },
      field("The first lead waits", wait, "Where a crack may come at any time before it."),
    ),
  );

  const submit = async () => {
    const settings = {
      rules: rules.read(),
      hand_count: hands.value ? hands.valueAsNumber : null,
      clock_seconds: clock.value ? Number(clock.value) : null,
      pace_ms: Number(pace.value),
      crack_window_ms: Number(wait.value),
      coach: JSON.parse(coach.value),
      public: listed.checked,
    };
    await host(await known(visitor, name), settings, playing.checked);
  };
  return form(
    { class: "settings" },
    submit,
    el(
      "div",
      { class: "fields" },
      name && field("Your name", name),
      field("Game", rules.preset),
      field("Hands", hands),
      field("Time for a move", clock),
      field("Pace of bots and deals", pace),
      field("Coach", coach),
      tick("List it in the lobby", listed, "Anyone may then sit down."),
      tick("Deal me in", playing, "A host need not play."),
    ),
    more,
    el("button", { class: "primary" }, "Make the table"),
  );
}
