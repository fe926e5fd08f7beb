// A record packed into a link: its text as a JSON string, deflated, in URL-safe base64.
// Links are kept in people's messages, so this form must stay readable.

import { Problem } from "../api.js";

export const MOST_PACKED = 8000; // characters. Chats and mail cut longer links
const MOST_BYTES = 131_072; // the server takes no larger record

/** Null if it is too long for a link. */
export async function pack(text) {
  // The closing quote shows up a link that was cut short, whatever a browser's inflating forgives.
  const plain = new Blob([JSON.stringify(text)]);
  if (plain.size > MOST_BYTES) return null;
  const deflated = await through(new CompressionStream("deflate"), plain, (MOST_PACKED * 3) / 4);
  if (!deflated) return null;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await deflated.arrayBuffer())));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(packed) {
  const text = packed.length <= MOST_PACKED && (await inflate(packed).catch(() => null));
  if (typeof text === "string") return text;
  const detail = "This link is damaged or was cut short. Ask for it again, or for the hand's text.";
  throw new Problem({ code: "damaged_link", detail });
}

async function inflate(packed) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const deflated = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  const plain = await through(new DecompressionStream("deflate"), deflated, MOST_BYTES);
  return plain && JSON.parse(await plain.text());
}

/** What `transform` makes of a blob, or null as soon as that passes `most` bytes. */
async function through(transform, blob, most) {
  const reader = blob.stream().pipeThrough(transform).getReader();
  const chunks = [];
  for (let size = 0; size <= most; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}
