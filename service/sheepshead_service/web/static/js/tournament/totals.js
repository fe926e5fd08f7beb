// The organiser enters a table's totals from its score card, or corrects them.

import { Problem, get, post } from "../api.js";
import { el, fill, nameTag, signed } from "../dom.js";
import { field, form, openDialog } from "../widgets.js";
import { counted } from "../words.js";
import { closeButton } from "./controls.js";
import { refresh } from "./feed.js";

const MAX_REASON = 200;
const STANDINGS_WAIT_SECONDS = 2;

export async function openTotals(round, { id, number, names }) {
  let table = await get(`/v1/tables/${id}`);
  const lines = names.map((name) => totalLine(name, table.hand_count));
  const help = el("p", { class: "muted small" });
  const reason = el("input", { maxlength: MAX_REASON, autocomplete: "off" });
  const sum = el("p", { id: "sum", role: "status" });

  const submit = async () => {
    const detail = fault(lines, table.hand_count);
    if (detail) throw new Problem({ detail });
    const totals = {
      scores: lines.map((line) => line.score()),
      picks_won: lines.map((line) => line.picks()),
      reason: reason.value.trim() || undefined,
    };
    await post(`/v1/tables/${id}/totals`, totals, { version: table.version }).catch(catchUp);
    await refresh(STANDINGS_WAIT_SECONDS);
    dialog.close();
  };
  /** Totals end the table, so a hand that came in meanwhile would silently not count. */
  const catchUp = async (problem) => {
    if (problem.code !== "stale_version") throw problem;
    table = await get(`/v1/tables/${id}`);
    showTable();
    const now = names.map((name, seat) => `${name} ${signed(table.seats[seat].score)}`).join(", ");
    const advice = isTyped() ? `It now has ${now}. Check your figures` : "Look over the new figures";
    throw new Problem({ detail: `Not saved: this table’s sheet has changed since you opened this. ${advice}, and save again.` });
  };
  const isTyped = () => lines.some((line) => line.isTyped());
  const showTable = () => {
    const byHands = table.real_cards.totals.length === 0 && table.hands_played > 0;
    if (isScored(table) && !isTyped()) lines.forEach((line, seat) => line.show(table.seats[seat]));
    fill(help, "Press + to make it −. Picks won break ties. ",
      byHands && `These totals take the place of the ${counted(table.hands_played, "hand")} entered. `,
      table.status !== "finished" && "Saving finishes the table",
      table.status !== "finished" && (byHands ? ", so ask its scorekeeper whether any hand is not yet sent." : "."),
    );
    addUp();
  };
  const addUp = () => {
    const total = sumOf(lines);
    const whole = lines.every((line) => line.score() !== null);
    sum.className = whole ? (total === 0 ? "gain" : "loss") : "muted";
    fill(sum, whole ? `Sum: ${signed(total)}${total === 0 ? " ✓" : ". It must be 0."}` : `Sum so far: ${signed(total)}`);
    fill(dialog.querySelector(".problem"));
  };
  const dialog = openDialog(
    el("b", {}, `Round ${round.number}, table ${number}`),
    form({ class: "totals", oninput: addUp }, submit,
      help,
      el("div", { class: "lines" },
        el("small", {}, "Name"), el("small", { class: "wide" }, "Total"), el("small", {}, "Picks won"),
        lines.map((line) => line.nodes),
      ),
      sum,
      isScored(table) && field("Reason, if you like", reason),
      el("div", { class: "row" }, el("button", { class: "primary" }, "Save totals"), closeButton("Cancel")),
    ),
  );
  showTable();
}

const isScored = (table) => table.real_cards.totals.length > 0 || table.hands_played > 0;

/** A phone's keypad has no minus, so the sign is a button. A sign that is typed moves onto it. */
function totalLine(name, hands) {
  let minus = false;
  const size = el("input", { inputmode: "numeric", autocomplete: "off", "aria-label": `Total for ${name}` });
  const picks = el("input", { type: "number", inputmode: "numeric", min: 0, max: hands, placeholder: "0", "aria-label": `Picks won by ${name}` });
  const sign = el("button", { type: "button", class: "sign", "aria-label": `Minus for ${name}` });
  const setSign = (negative) => {
    minus = negative;
    fill(sign, minus ? "−" : "+").setAttribute("aria-pressed", minus);
  };
  sign.addEventListener("click", () => {
    setSign(!minus);
    size.focus();
    sign.dispatchEvent(new Event("input", { bubbles: true }));
  });
  size.addEventListener("input", () => {
    const [typed] = size.value.match(/^\s*[-−–+]\s*/) ?? [];
    if (!typed) return;
    setSign(!typed.includes("+"));
    size.value = size.value.slice(typed.length);
  });
  setSign(minus);
  const typed = new Set();
  for (const box of [sign, size, picks]) box.addEventListener("input", () => typed.add(box));
  return {
    name,
    isTyped: () => typed.has(sign) || typed.has(size),
    nodes: [nameTag(name), sign, size, picks],
    show(seat) {
      size.value = Math.abs(seat.score);
      setSign(seat.score < 0);
      if (!typed.has(picks)) picks.value = seat.picks_won;
    },
    score: () => (/^\d{1,6}$/.test(size.value.trim()) ? Number(size.value) * (minus ? -1 : 1) : null),
    picks: () => Number(picks.value),
  };
}

const sumOf = (lines) => lines.reduce((sum, line) => sum + line.score(), 0);

function fault(lines, hands) {
  const missing = lines.find((line) => line.score() === null);
  if (missing) return `${missing.name} needs a total: a whole number, or 0.`;
  const picks = lines.reduce((sum, line) => sum + line.picks(), 0);
  if (picks > hands) return `That is ${picks} picks won, and the table plays only ${counted(hands, "hand")}.`;
  const sum = sumOf(lines);
  if (sum === 0) return null;
  const suspects = lines.filter((line) => 2 * line.score() === sum);
  const advice = suspects.length === 1 ? `Should ${suspects[0].name} have ${signed(-sum / 2)}?` : "Check the figures and their signs.";
  return `Not saved: these add up to ${signed(sum)}, and a table’s totals must add up to 0. ${advice}`;
}
