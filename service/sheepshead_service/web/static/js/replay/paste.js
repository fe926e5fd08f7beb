// Records going in and coming out as text.

import { el } from "../dom.js";
import { copyButton, field, form, linkField } from "../widgets.js";

const EXAMPLE = `Players: Ann, Bob, Cy, Di, Ed
Dealer: Ed
Rules: called ace

Ann passes, Bob picks
Bob calls A♣, buries 10♥ 8♥
Di cracks, Bob recracks
Ann leads K♦ 9♦ 10♦ Q♥ 10♣
Di leads 7♥ K♥ 9♥ J♦ 7♣
Bob leads J♠ 7♦ Q♠ A♥ J♥
Di leads 8♠ 7♠ A♦ Q♦ 9♠
Bob leads K♣ 8♦ 10♠ 8♣ A♣
Cy leads A♠ Q♣ K♠ 9♣ J♣`;

const recordBox = (attributes, text) =>
  el(
    "textarea",
    {
      class: "record",
      rows: 14,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      ...attributes,
    },
    text,
  );

/** open(record) replays text or a file, or throws the reason why it is not a record. */
export function pasteForm(open, text) {
  const box = recordBox({ name: "record", placeholder: EXAMPLE }, text);
  const file = el("input", { type: "file", hidden: true, onchange: () => whole.requestSubmit() });
  const submit = () => {
    const [chosen] = file.files;
    file.value = "";
    return open(chosen ?? box.value);
  };
  const whole = form(
    { class: "stack" },
    submit,
    field("A record, in the short notation or JSON", box),
    el(
      "div",
      { class: "row" },
      el("button", { class: "primary" }, "Check it"),
      el("button", { type: "button", onclick: () => file.click() }, "Open a file"),
      !text &&
        el(
          "button",
          { type: "button", onclick: () => (box.value = EXAMPLE) },
          "Fill in an example",
        ),
      file,
    ),
  );
  return whole;
}

export function recordPanel(source, text) {
  const box = recordBox({ readonly: true, "aria-label": "The record as text" }, text);
  const path = `/tables/${source.tableId}/hands/${source.number}`;
  const download = el(
    "a",
    { class: "button", href: `/v1${path}`, download: `hand-${source.number}.json` },
    "Save as JSON",
  );
  return el(
    "div",
    { class: "stack" },
    el("h2", {}, "The record"),
    box,
    el("div", { class: "row" }, copyButton(box, "Copy the text"), download),
    el(
      "p",
      { class: "muted" },
      "Anyone can check it without this server, with ",
      el("code", {}, "sheepshead verify"),
      ".",
    ),
    linkField("The link to this hand", path),
  );
}
