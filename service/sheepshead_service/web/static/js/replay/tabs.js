// The tabs beside the replay. The address's fragment names the one that is open.

import { byId, el, fill } from "../dom.js";
import { titled } from "../words.js";
import { tabInAddress, writeTab } from "./address.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** onOpen(name) is called whenever a tab is shown. */
export function makeTabs(names, onOpen) {
  const tab = (name) =>
    el(
      "button",
      {
        id: `tab-${name}`,
        role: "tab",
        "aria-controls": `pane-${name}`,
        onclick: () => open(name),
      },
      titled(name),
    );
  fill(byId("tabs"), names.map(tab));
  let current;

  function open(wanted) {
    current = names.includes(wanted) ? wanted : names[0];
    for (const pane of document.querySelectorAll("[role=tabpanel]"))
      pane.hidden = pane.id !== `pane-${current}`;
    for (const name of names)
      Object.assign(byId(`tab-${name}`), {
        ariaSelected: name === current,
        tabIndex: name === current ? 0 : -1,
      });
    writeTab(current === names[0] ? "" : current);
    onOpen(current);
  }

  // After a click the arrows go on stepping through the hand. They change tab for a keyboard user.
  byId("tabs").onpointerup = () => setTimeout(() => document.activeElement.blur());
  byId("tabs").onkeydown = (event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    open(names.at((names.indexOf(current) + STEPS[event.key]) % names.length));
    byId(`tab-${current}`).focus();
  };
  window.onhashchange = () => open(tabInAddress());
  open(tabInAddress());
}
