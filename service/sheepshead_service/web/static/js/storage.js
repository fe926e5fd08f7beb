// What the browser keeps. Where storage is blocked or full, nothing is kept and the page goes on.

import { PREFIX } from "./site.js";

/** Two servers under one host name must not see each other's tokens. */
const keyFor = (name) => `sheepshead${PREFIX}.${name}`;

export function recall(name, store = "localStorage") {
  try {
    return window[store].getItem(keyFor(name));
  } catch {
    return null;
  }
}

export function forgetAll() {
  for (const store of ["localStorage", "sessionStorage"]) {
    try {
      const ours = Object.keys(window[store]).filter((key) => key.startsWith(keyFor("")));
      for (const key of ours) window[store].removeItem(key);
    } catch {
      // Where storage is blocked, nothing was kept.
    }
  }
}

/** An empty value forgets. */
export function remember(name, value, store = "localStorage") {
  try {
    if (value) window[store].setItem(keyFor(name), value);
    else window[store].removeItem(keyFor(name));
  } catch {
    // The caller still has the value, for as long as the page lasts.
  }
}

/** Calls `changed` when another tab remembers something under this name. */
export const watch = (name, changed) =>
  addEventListener("storage", ({ key }) => key === keyFor(name) && changed());
