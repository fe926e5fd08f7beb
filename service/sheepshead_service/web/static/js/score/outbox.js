// Hands that the server has yet to take. Each is stored before it is sent, and they go in order.
// Its key makes a second sending harmless, and its number keeps two phones from entering it twice.

import { Problem, randomHex } from "../api.js";
import { recall, remember } from "../storage.js";
import { rest } from "../tab.js";

const RETRY_MS = 2000;
const MOST_UNSENT = 200;

/** Only the API's own refusal is an answer. After anything else the hand may yet have been taken. */
const isAnswer = ({ passing, status, code }) =>
  !passing && status < 500 && Boolean(code) && !["bad_token", "bad_request"].includes(code);

/**
 * An entry is { key, number, hand, replaces }, and `present` once the keeper has been asked who played.
 * send(entry) resolves once the server has it. onChange() is called after each try.
 */
export function makeOutbox(tableId, { send, onChange }) {
  const name = `unsent.${tableId}`;
  let unstored = null; // the entries, if the browser will not keep them
  let refused = null; // not stored, so that a reload asks the server again
  let sending = false;

  // Read afresh each time, since another tab may have the same table open.
  const entries = () => unstored ?? JSON.parse(recall(name) ?? "[]");
  const refusal = () => (refused && refused.key === entries()[0]?.key ? refused.problem : null);

  function write(list) {
    const text = list.length > 0 ? JSON.stringify(list) : null;
    remember(name, text);
    unstored = recall(name) === text ? null : list;
  }

  /** Resolves to whether the server answered. */
  async function tryToSend(entry) {
    try {
      await send(entry);
      write(entries().filter(({ key }) => key !== entry.key));
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (!isAnswer(problem)) return false;
      refused = { key: entry.key, problem };
    }
    return true;
  }

  async function sendAll() {
    if (sending) return;
    sending = true;
    while (entries().length > 0 && !refusal()) {
      const answered = await tryToSend(entries()[0]);
      onChange();
      if (!answered) await rest(RETRY_MS);
    }
    sending = false;
  }

  addEventListener("storage", () => {
    onChange();
    sendAll();
  });

  return {
    entries,
    /** Why the first entry was refused, or null. The rest wait behind it. */
    refusal,
    isStored: () => unstored === null,
    sendAll,

    add(number, hand) {
      if (entries().length >= MOST_UNSENT)
        throw new Problem({ detail: `No more than ${MOST_UNSENT} hands can wait to be sent.` });
      write([...entries(), { key: randomHex(), number, hand }]);
      sendAll();
    },

    /** Sends the refused entry with `changes`, or drops it if they are null. The rest move by `shift`. */
    settle(changes, shift = 0) {
      if (!refusal()) return;
      const [first, ...later] = entries();
      const moved = later.map((entry) => ({ ...entry, number: entry.number + shift }));
      write(changes ? [{ ...first, ...changes, key: randomHex() }, ...moved] : moved);
      sendAll();
      onChange();
    },
  };
}
