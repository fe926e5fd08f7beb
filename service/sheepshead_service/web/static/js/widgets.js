// Small controls that several pages use.

import { Problem } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { onSite } from "./site.js";

export const problemBox = () => el("p", { class: "problem", role: "alert" });

export const field = (label, control, help) =>
  el(
    "label",
    { class: "field" },
    el("span", {}, label),
    control,
    help && el("small", { class: "muted" }, help),
  );

export const tick = (label, control, help) =>
  el(
    "label",
    { class: "tick" },
    control,
    el("span", {}, label, help && el("small", { class: "muted" }, help)),
  );

/** `choices` are [value, label] pairs. */
export const select = (attributes, choices, chosen) => el("select", attributes, optionsOf(choices, chosen));

export const optionsOf = (choices, chosen) =>
  choices.map(([value, label]) => el("option", { value, selected: value === chosen }, label));

/** A handler that runs one `work` at a time, and tells `complain` why the server refused it. */
export function attempt(work, complain) {
  let busy = false;
  return async (event) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await work(event);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      complain(problem.detail);
    } finally {
      busy = false;
    }
  };
}

/** A `complain` that writes in this box, and brings it into sight. */
export const complainIn = (box) => (detail) => fill(box, detail).scrollIntoView({ block: "nearest" });

/** Runs a page, or says at its top why it cannot. */
export const orFail = (work) => attempt(work, complainIn(byId("failure")))();

/** A form that shows its own refusals. */
export function form(attributes, submit, ...children) {
  const problem = problemBox();
  const work = (event) => {
    fill(problem);
    return submit(event);
  };
  const onsubmit = attempt(work, complainIn(problem));
  return el("form", { ...attributes, onsubmit }, children, problem);
}

/** Copies a field's text. On plain HTTP there is no clipboard API, so it copies the selection. */
export function copyButton(source, label = "Copy") {
  const button = el("button", { type: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    source.select();
    const written = await navigator.clipboard?.writeText(source.value).then(
      () => true,
      () => false,
    );
    fill(button, written || document.execCommand("copy") ? "Copied" : "Selected: now copy it");
    setTimeout(() => fill(button, label), 2000);
  });
  return button;
}

export const wholeLink = (path) => new URL(onSite(path), location.origin).href;

export const linkField = (label, path) => copyField(label, wholeLink(path), "url");

export function copyField(label, value, type = "text") {
  const input = el("input", {
    type,
    value,
    readonly: true,
    "aria-label": label,
    onfocus: () => input.select(),
  });
  return el("div", { class: "link-field" }, input, copyButton(input));
}

/** Shows a dialog, which leaves the page when it is closed. */
export function openDialog(question, ...children) {
  const dialog = el(
    "dialog",
    { class: "panel", "aria-labelledby": "question", onclose: () => dialog.remove() },
    el("p", { id: "question" }, question),
    children,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Resolves to whether the player chose `yes`. */
export function confirmed(question, yes) {
  return new Promise((resolve) => {
    const button = (label, value, more) =>
      el("button", { onclick: () => dialog.close(value), ...more }, label);
    const dialog = openDialog(
      question,
      el(
        "div",
        { class: "row" },
        button(yes, "yes", { class: "primary" }),
        button("Cancel", "", { autofocus: true }),
      ),
    );
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** Whether a key press is the page's to use, and not a field's, a dialog's or the browser's. */
export const isShortcut = (event) =>
  !(event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) &&
  !event.target.closest("input:not([type=checkbox]), select, textarea, dialog");
