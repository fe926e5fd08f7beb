// What every page needs first. A proxy may serve the site under a prefix, such as /sheepshead.

/** The prefix, or "" if there is none. */
export const PREFIX = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** The pages write each path as if there were no prefix. This gives the one that a browser needs. */
export const onSite = (path) => PREFIX + path;

/** This page's path, without the prefix. */
export const PAGE = location.pathname.slice(PREFIX.length);

const isToken = (part) => part.startsWith("token=");
const fragment = () => location.hash.slice(1).split("&");

/** The token of the personal link that opened this page, or null. */
export const LINKED_TOKEN = new URLSearchParams(fragment().find(isToken)).get("token");

if (LINKED_TOKEN !== null) {
  const rest = fragment().filter((part) => !isToken(part)).join("&");
  history.replaceState(null, "", location.pathname + location.search + (rest && `#${rest}`));
}
// A link that is opened over its own page changes only the fragment.
addEventListener("hashchange", (event) => {
  if (!fragment().some(isToken)) return;
  event.stopImmediatePropagation(); // or the page might rewrite its address first
  location.reload();
});

// Not a plain import, since it needs this module. A page is of use even if it fails to load.
import("./notices.js").catch(() => {});
