// Records going in and coming out as text.

import { Problem } from "../api.js";
import { el, fill } from "../dom.js";
import { copyButton, form, linkField } from "../widgets.js";
import { counted } from "../words.js";
import { numberedBox } from "./numbered-box.js";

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

/**
 * open(record) replays text or a file, or throws the reason why it is not a record.
 * onEdit(text) hears of each change. Returns the form as `node`, with write(text) and check().
 */
export function pasteForm(open, text, onEdit) {
  const box = numberedBox("Type or paste a hand", text, onEdit);
  const file = el("input", { type: "file", hidden: true, onchange: check });
  const problems = el("div", { class: "problem problems", role: "alert" });

  function check() {
    node.requestSubmit();
  }

  async function submit() {
    const [chosen] = file.files;
    file.value = "";
    fill(problems);
    box.mark([]);
    try {
      await open(chosen ?? box.read());
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      complain(problem.errors.length > 0 ? problem.errors : [problem], !chosen);
    }
  }

  /** A file's lines are not the box's. */
  function complain(errors, inBox) {
    const lines = errors.map((error) => inBox && error.line);
    const item = ({ detail }, place) =>
      lines[place]
        ? el("button", { type: "button", onclick: () => box.goTo(lines[place]) }, detail)
        : detail;
    fill(
      problems,
      errors.length > 1 && el("strong", {}, counted(errors.length, "problem")),
      el(
        "ul",
        { class: "plain" },
        errors.map(item).map((each) => el("li", {}, each)),
      ),
    );
    box.mark(lines.filter(Boolean));
    node.scrollIntoView({ block: "nearest" });
    problems.scrollIntoView({ block: "nearest" });
  }

  const node = form(
    { class: "stack" },
    submit,
    problems,
    box.node,
    el(
      "div",
      { class: "row" },
      el("button", { class: "primary" }, "Check it"),
      el("button", { type: "button", onclick: () => file.click() }, "Open a file"),
      file,
    ),
  );

  function write(fresh) {
    fill(problems);
    box.write(fresh);
    node.scrollIntoView({ block: "nearest" });
  }

  return { node, write, check };
}

export const examplePanel = (use) => [
  el("h2", {}, "An example"),
  el("pre", { class: "record" }, EXAMPLE),
  el("p", { class: "muted" }, "K♦ may be typed as KD. A record in JSON works too."),
  el("button", { onclick: () => use(EXAMPLE) }, "Fill in an example"),
];

export function recordPanel(source, text) {
  const box = el(
    "textarea",
    { class: "record", rows: 14, wrap: "off", readonly: true, "aria-label": "The record as text" },
    text,
  );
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
