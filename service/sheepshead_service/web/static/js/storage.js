// What the browser keeps. Where storage is blocked or full, nothing is kept and the page goes on.

export function recall(name, store = "localStorage") {
  try {
    return window[store].getItem(`sheepshead.${name}`);
  } catch {
    return null;
  }
}

/** An empty value forgets. */
export function remember(name, value, store = "localStorage") {
  try {
    if (value) window[store].setItem(`sheepshead.${name}`, value);
    else window[store].removeItem(`sheepshead.${name}`);
  } catch {
    // The caller still has the value, for as long as the page lasts.
  }
}
