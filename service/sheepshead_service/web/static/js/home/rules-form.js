// The house rules as a form, drawn from `GET /v1/rules`. No option is known here by name.

import { el } from "../dom.js";
import { field, select, tick } from "../widgets.js";
import { holds, titled } from "../words.js";

export const presetSelect = (presets) =>
  select(
    { name: "preset" },
    Object.keys(presets).map((name) => [name, titled(name)]),
  );

/** Returns the `preset` menu, `fields` for the options, and read() and write() for their values. */
export function rulesForm({ presets, options }) {
  const preset = presetSelect(presets);
  const controls = options.map((option) => ({ option, ...KINDS[option.kind](option) }));
  const fields = el(
    "div",
    { class: "fields" },
    controls.map((control) => control.node),
  );
  const read = () =>
    Object.fromEntries(controls.map((control) => [control.option.name, control.read()]));

  function reconcile() {
    for (const control of controls) control.restrict?.(read());
    for (const { node, option } of controls) {
      node.hidden = !holds(option.matters_when, read());
    }
  }

  /** An option that is left out gets the preset's value. */
  function write(rules) {
    const whole = { ...presets[preset.value], ...rules };
    for (const control of controls) control.write(whole[control.option.name]);
    reconcile();
  }

  preset.addEventListener("change", () => write({}));
  fields.addEventListener("change", reconcile);
  write({});
  return { preset, fields, read, write };
}

export function foldedRules(...fields) {
  const folded = el("details", {}, el("summary", {}, "House rules"), fields);
  // A browser cannot point at a field that is folded away.
  folded.addEventListener("invalid", () => (folded.open = true), true);
  return folded;
}

const numberInput = ({ name, minimum, maximum }, label) =>
  el("input", {
    type: "number",
    name,
    min: minimum,
    max: maximum,
    required: true,
    "aria-label": label,
  });

const KINDS = {
  boolean({ name, label, description }) {
    const box = el("input", { type: "checkbox", name });
    return {
      node: tick(label, box, description),
      read: () => box.checked,
      write: (value) => (box.checked = value),
    };
  },

  choice({ name, label, description, choices }) {
    const menu = select(
      { name },
      choices.map((choice) => [choice.value, choice.label]),
    );
    // What the player chose comes back once another option no longer rules it out.
    let wanted;
    menu.addEventListener("change", () => (wanted = menu.value));
    const restrict = (rules) => {
      menu.value = wanted;
      choices.forEach(
        (choice, place) => (menu.options[place].disabled = !holds(choice.allowed_when, rules)),
      );
      if (menu.selectedOptions[0].disabled)
        menu.value = menu.querySelector("option:enabled")?.value ?? menu.value;
    };
    return {
      node: field(label, menu, description),
      read: () => menu.value,
      write: (value) => (menu.value = wanted = value),
      restrict,
    };
  },

  choices({ name, label, description, choices }) {
    const boxes = choices.map(({ value }) => el("input", { type: "checkbox", name, value }));
    const read = () => boxes.filter((box) => box.checked).map((box) => box.value);
    // The last one stays ticked, because the list may not be empty.
    const restrict = () => {
      for (const box of boxes) box.disabled = box.checked && read().length === 1;
    };
    return {
      node: el(
        "fieldset",
        { class: "ticks", title: description },
        el("legend", {}, label),
        choices.map((choice, place) => tick(choice.label, boxes[place])),
      ),
      read,
      write: (values) => boxes.forEach((box) => (box.checked = values.includes(box.value))),
      restrict,
    };
  },

  integer(option) {
    const input = numberInput(option);
    return {
      node: field(option.label, input, option.description),
      read: () => input.valueAsNumber,
      write: (value) => (input.value = value),
    };
  },

  integers(option) {
    const inputs = option.default.map((_, place) =>
      numberInput(option, `${option.label} ${place + 1}`),
    );
    return {
      node: field(option.label, el("span", { class: "numbers" }, inputs), option.description),
      read: () => inputs.map((input) => input.valueAsNumber),
      write: (values) => inputs.forEach((input, place) => (input.value = values[place])),
    };
  },
};
