// Whether anyone is looking at this tab. Over HTTP/1.1 a browser opens only six connections to a
// host, so a tab that nobody sees must hold none, or six such tabs would freeze the site.

/** How often a tab that holds no connection asks for news that its player is waiting for. */
export const GLANCE_MS = 3000;

let left = false; // the browser may keep a page that has been left, for its Back button
let current = new AbortController();

export const isHidden = () => document.hidden || left;

/** Aborts when a held request should be let go: the tab, the network or the player has changed. */
export const interruption = () => current.signal;

export function interrupt() {
  const old = current;
  current = new AbortController();
  old.abort();
}

/** Resolves after `ms`, which may be Infinity, or at the next interruption. */
export function rest(ms) {
  const signal = interruption();
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = ms === Infinity ? null : setTimeout(end, ms);
    signal.addEventListener("abort", end);
  });
}

document.addEventListener("visibilitychange", interrupt);
// A request that was held while the network went away may never be answered.
for (const change of ["online", "offline"]) addEventListener(change, interrupt);
addEventListener("pagehide", () => {
  left = true;
  interrupt();
});
addEventListener("pageshow", ({ persisted }) => {
  left = false;
  if (persisted) interrupt();
});
