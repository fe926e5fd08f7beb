// The replay's address: ?step=11&seat=2#review&hand=PACKED. Each part may be missing.

const HAND = "hand=";

const fragment = () => location.hash.slice(1).split("&");
const isHand = (part) => part.startsWith(HAND);

export function numberIn(name) {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : null;
}

export const tabInAddress = () => fragment().find((part) => !isHand(part));

/** The packed record. A browser never sends the fragment, so no server or proxy logs it. */
export const handInAddress = () => fragment().find(isHand)?.slice(HAND.length);

export const handFragment = (packed) => `#${HAND}${packed}`;

const moment = (step, seat) => new URLSearchParams({ step, ...(seat !== null && { seat }) });

export function writeMoment(step, seat) {
  history.replaceState(null, "", `${location.pathname}?${moment(step, seat)}${location.hash}`);
}

/** The links to copy name the moment on show, as the address does. */
export function pointLinksAt(step, seat) {
  for (const field of document.querySelectorAll(".link-field input"))
    field.value = Object.assign(new URL(field.value), { search: moment(step, seat) }).href;
}

export function writeTab(name) {
  const parts = [name, fragment().find(isHand)].filter(Boolean).join("&");
  history.replaceState(null, "", location.pathname + location.search + (parts && `#${parts}`));
}
