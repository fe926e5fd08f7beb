// One of a few, as big buttons. They are radio buttons underneath, for the keyboard and the ear.

import { el } from "../dom.js";

/**
 * An option is { value, label, shown? }. Returns the `node`, its legend, value(), which is
 * undefined until one is chosen, choose(value), and offer(isOpen), which greys the others out.
 */
export function choices(name, title, options) {
  const radios = options.map(({ label }) => el("input", { type: "radio", name, "aria-label": label }));
  const buttons = options.map(({ label, shown, style }, place) =>
    el("label", { class: ["choice", style] }, radios[place], el("span", { dir: "auto" }, shown ?? label)),
  );
  const legend = el("legend", {}, title);
  const each = (work) => radios.forEach((radio, place) => work(radio, options[place].value));
  return {
    node: el("fieldset", { class: "choices" }, legend, el("div", {}, buttons)),
    legend,
    value: () => options[radios.findIndex((radio) => radio.checked)]?.value,
    choose: (chosen) => each((radio, value) => (radio.checked = value === chosen)),
    offer: (isOpen) =>
      each((radio, value) => {
        radio.disabled = !isOpen(value);
        radio.checked &&= !radio.disabled;
      }),
  };
}
