// A list of names, pasted or uploaded, with a preview to correct before anyone is entered.

import { Problem, post } from "./api.js";
import { el, fill } from "./dom.js";
import { field, problemBox, select } from "./widgets.js";
import { counted } from "./words.js";

const MOST_BYTES = 512 * 1024;
const TYPING_MS = 600;

/** Its button, labelled `action`, calls `await onNames(names)` and shows any error's message. */
export function nameList({ onNames, action }) {
  let source = null; // the text or the file that was given last
  let answers = {};
  let reading = null; // of the source, once it has begun
  let timer, busy;

  const box = el("textarea", { rows: 5, spellcheck: "false", autocapitalize: "words", oninput: typed });
  const chooser = el("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,text/*", onchange: chosen });
  const problem = problemBox();
  const count = el("p", { class: "count", role: "status" });
  const doubts = el("div", { class: "doubts" });
  const list = el("ol", { oninput: tally });
  const more = el("button", { type: "button", class: "small", onclick: addOne }, "One more name");
  const preview = el("div", { class: "preview", hidden: true }, doubts, list, more);
  const inputs = () => [...list.querySelectorAll("input")];
  const names = () => inputs().map((input) => input.value.trim()).filter(Boolean);

  function typed() {
    chooser.value = "";
    take(box.value.trim() ? new Blob([box.value]) : null);
    timer = setTimeout(read, TYPING_MS);
  }

  function chosen() {
    if (!chooser.files[0]) return;
    box.value = "";
    take(chooser.files[0]);
    read();
  }

  function take(given) {
    clearTimeout(timer);
    [source, answers, reading] = [given, {}, null];
  }

  function read() {
    clearTimeout(timer);
    const mine = (reading = ask(source, answers).then(
      (reply) => reading === mine && show(reply),
      (error) => {
        if (reading !== mine) return;
        show(null);
        complain(error);
        chooser.value = ""; // or choosing the same file, once it is mended, would do nothing
        reading = null;
      },
    ));
    return mine;
  }

  function show(reply) {
    fill(problem);
    fill(list, reply?.names.map(row));
    fill(
      doubts,
      reply?.notes.map((note) => el("p", { class: "small" }, note)),
      reply?.questions.map(question),
    );
    preview.hidden = !reply;
    tally();
  }

  function question({ parameter, label, chosen, answers: offered }) {
    const onchange = ({ target }) => {
      answers = { ...answers, [parameter]: target.value };
      read();
    };
    const choices = offered.map((each) => [each.value, each.label]);
    return field(label, select({ onchange, "data-key": parameter }, choices, chosen));
  }

  function row(name) {
    const drop = () => {
      (item.nextSibling?.querySelector("button") ?? more).focus();
      item.remove();
      tally();
    };
    const item = el(
      "li",
      {},
      el("input", { value: name, maxlength: 40, dir: "auto", autocomplete: "off" }),
      el("span", { class: "tag gold", hidden: true }, "Same name"),
      el("button", { type: "button", class: "small", onclick: drop }, "×"),
    );
    return item;
  }

  function addOne() {
    list.append(row(""));
    tally();
    inputs().at(-1).focus();
  }

  function tally() {
    const [seen, twice] = [new Set(), new Map()];
    for (const name of names()) {
      if (seen.has(plain(name))) twice.set(plain(name), name);
      seen.add(plain(name));
    }
    inputs().forEach((input, n) => {
      const [, tag, button] = input.parentNode.children;
      input.setAttribute("aria-label", `Name ${n + 1}`);
      button.setAttribute("aria-label", `Leave out ${input.value}`);
      tag.hidden = !twice.has(plain(input.value));
    });
    const repeats = twice.size > 0 && ` Listed more than once: ${[...twice.values()].slice(0, 5).join(", ")}${twice.size > 5 ? " and others" : ""}. Each line counts as a different person.`;
    const words = preview.hidden ? "" : `${counted(names().length, "name")}.${repeats || ""}`;
    if (count.textContent !== words) count.textContent = words;
  }

  function complain(error) {
    const causes = error.errors?.length > 1 && error.errors.every((each) => each.line) ? error.errors : null;
    fill(problem, causes?.map((each) => el("span", {}, each.detail)) ?? error.message);
  }

  async function submit() {
    if (busy) return;
    busy = true;
    try {
      const unseen = !reading;
      await (reading ?? read());
      if (!reading) return;
      if (names().length === 0) return void fill(problem, "Paste some names, or choose a file.");
      // Nothing that was assumed is acted on before it has been shown.
      if (unseen && (doubts.hasChildNodes() || list.querySelector(".tag:not([hidden])")))
        return void fill(problem, `Check the names above, then press “${action}” again.`);
      const sent = source;
      fill(problem);
      await onNames(names());
      if (source !== sent) return;
      box.value = chooser.value = "";
      take(null);
      show(null);
    } catch (error) {
      complain(error);
    } finally {
      busy = false;
    }
  }

  return el(
    "div",
    { class: "name-list" },
    field("Paste or type names, one on each line", box),
    field("Or choose a file", chooser, "A spreadsheet (.xlsx or CSV), or plain text."),
    count,
    preview,
    problem,
    el("button", { type: "button", class: "primary", onclick: submit }, action),
  );
}

async function ask(source, answers) {
  if (!source) return null;
  if (source.size > MOST_BYTES)
    throw new Problem({ detail: `A list may be ${MOST_BYTES / 1024} KB at most. Paste just the names.` });
  return post("/v1/name-lists", source, answers);
}

const plain = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
