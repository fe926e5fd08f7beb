// Players who join, leave, come back, or have their name mended.

import { el, fill, nameTag } from "../dom.js";
import { attempt, field, form, openDialog, problemBox, select } from "../widgets.js";

export const guestInput = (label, more) =>
  el("input", {
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "words",
    placeholder: label,
    "aria-label": label,
    ...more,
  });

export function players(table) {
  const { view, names } = table;
  const { present } = view.real_cards;
  const isOwn = !view.tournament_id; // a tournament names its players
  const isOver = view.status === "finished";
  const problem = problemBox();
  const button = (label, spoken, work) => {
    const onclick = attempt(work, (detail) => fill(problem, detail));
    return el("button", { class: "small", "aria-label": spoken, "data-key": spoken, onclick }, label);
  };
  const line = (seat) => {
    const name = names[seat];
    const coming = present.includes(seat)
      ? button("Leaves", `${name} leaves`, () => table.changeInTurn("DELETE", `seats/${seat}`))
      : button("Comes back", `${name} comes back`, () => seatDialog(table, name));
    return el(
      "li",
      {},
      el("div", { class: [!present.includes(seat) && "muted"] }, nameTag(name)),
      isOwn && button("Rename", `Rename ${name}`, () => renameDialog(table, seat)),
      !isOver && coming,
    );
  };
  const gone = [...names.keys()].filter((seat) => !present.includes(seat));
  return el(
    "div",
    { class: "stack" },
    el("ul", { class: "listing" }, [...present, ...gone].map(line)),
    problem,
    isOwn && !isOver && button("Someone joins", "Someone joins", () => seatDialog(table)),
  );
}

function formDialog(question, yes, work, ...fields) {
  const submit = async () => {
    await work();
    dialog.close();
  };
  const cancel = el("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const buttons = el("div", { class: "row" }, el("button", { class: "primary" }, yes), cancel);
  const dialog = openDialog(question, form({ class: "stack" }, submit, fields, buttons));
}

/** `name` is of one who comes back, or undefined for a newcomer. */
function seatDialog(table, name) {
  const { present } = table.view.real_cards;
  const box = !name && guestInput("Name");
  const neighbour = select({}, present.map((seat) => [seat, table.names[seat]]), present.at(-1));
  const seat = () =>
    table.changeInTurn("POST", "seats", {
      name: name ?? box.value.trim(),
      left_of: present.length > 0 ? Number(neighbour.value) : undefined,
    });
  const question = name ? ["Where does ", nameTag(name), " sit?"] : "Who joins the table?";
  formDialog(question, "Seat them", seat, box, present.length > 0 && field("Sits on the left of", neighbour));
}

function renameDialog(table, seat) {
  const box = guestInput("Name", { value: table.names[seat] });
  const rename = () => table.change("PATCH", `seats/${seat}`, { name: box.value.trim() });
  formDialog("Mend the name. The score stays with it.", "Rename", rename, box);
}
