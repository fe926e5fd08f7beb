// What one page leaves for the next in this tab about a seek. It is not put in the address, because
// to follow a link must never seat anyone at a rated table.

import { recall, remember } from "./storage.js";

/**
 * `again` is the pool to seek in now, `reload` the one to seek in if the page was only reloaded,
 * and `too-late` the table whose seek could not be cancelled.
 */
export const leaveNote = (kind, id) => remember(`seek-${kind}`, id, "sessionStorage");

export function takeNote(kind) {
  const id = recall(`seek-${kind}`, "sessionStorage");
  leaveNote(kind, null);
  return id;
}
