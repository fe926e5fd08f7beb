// The receipts that this browser has been given, and setting them against a hand's record.

import { post } from "./api.js";
import { recall, remember } from "./storage.js";

/** How many of each type are kept: about 200 hands' moves. One entropy lasts a whole table. */
const KEPT = { move: 2000, entropy: 200 };

const kept = (type) => recall(`${type}-receipts`)?.split("\n") ?? [];

/** `post`, which also asks for a receipt and keeps it. */
export async function postForReceipt(path, body, query) {
  try {
    return await post(path, body, { ...query, receipt: true }, keep);
  } catch (problem) {
    // During an upgrade the request can reach an older server, which gives none.
    if (!problem.errors?.some((error) => error.parameter === "receipt")) throw problem;
    return post(path, body, query);
  }
}

function keep(headers) {
  const { type, jws } = opened(headers.get("Sheepshead-Receipt"));
  if (type in KEPT) remember(`${type}-receipts`, [...kept(type), jws].slice(-KEPT[type]).join("\n"));
}

/** What a receipt says. Its signature is for `sheepshead verify`: this page is the server's own. */
function opened(jws) {
  try {
    const base64 = jws.split(".")[1].replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return { ...JSON.parse(new TextDecoder().decode(bytes)), jws };
  } catch {
    return {};
  }
}

/** In the order in which they were given. */
export const receiptsOf = (tableId, playerId) =>
  Object.keys(KEPT)
    .flatMap(kept)
    .map(opened)
    .filter((receipt) => receipt.table_id === tableId && receipt.player_id === playerId)
    .sort((a, b) => a.seq - b.seq);

const gist = ({ type, card, under, cards = [], blitz = [], no_pick: game }) =>
  JSON.stringify([type, card, under, game, [...cards].sort(), [...blitz].sort()]);

/** One player's receipts that the record contradicts, as far as can be seen with no hashing. */
export function contradicted(record, receipts) {
  const { number, actions, proof, player_ids: ids } = record;
  const hasTheSeat = ({ seat, player_id: id }) => !ids || ids[seat] === id;
  const moveHolds = (receipt) => {
    const written = actions[receipt.step];
    const own = written?.seat === receipt.seat && written.by === "person" && hasTheSeat(receipt);
    return own && gist(written) === gist(receipt.action);
  };
  const entropyHolds = (receipt) => {
    if (receipt.commitment !== (proof?.commitment ?? null)) return false;
    const used = proof?.entropy.find((part) => part.seat === receipt.seat)?.text ?? null;
    return !proof || !hasTheSeat(receipt) || used === receipt.text;
  };
  const moves = receipts.filter(({ type, hand }) => type === "move" && hand === number);
  const added = receipts.filter(({ type, hand }) => type === "entropy" && hand <= number);
  return [
    ...moves.filter((receipt) => !moveHolds(receipt)),
    ...added.slice(-1).filter((receipt) => !entropyHolds(receipt)),
  ];
}
