// What only the host may do.

import { el, fill } from "../dom.js";
import { share } from "../share.js";
import { attempt, confirmed, problemBox } from "../widgets.js";

export function hostPanel(table) {
  const { id, status } = table.view;
  const problem = problemBox();
  const button = (label, question, work) => {
    const ask = async () => (await confirmed(question, label)) && work();
    return el("button", { "data-key": label, onclick: attempt(ask, (detail) => fill(problem, detail)) }, label);
  };
  return el(
    "div",
    { class: "stack" },
    share(
      "Scorekeeper's link",
      `/tables/${id}/score#key=${table.hostsKey}`,
      "Whoever opens this link can enter and correct hands. Show it only to the scorekeeper.",
    ),
    button("Replace the link", "Replace the scorekeeper's link? The old one stops working.", () =>
      table.change("POST", "scorekeeper-key"),
    ),
    status !== "finished" &&
      button("End the table", "End the table? No more hands can be entered.", () => table.changeInTurn("POST", "end")),
    problem,
  );
}
