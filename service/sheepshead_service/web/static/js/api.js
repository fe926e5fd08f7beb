// The public API: the player's token, problems as errors, and retries that cannot act twice.

import { onSite } from "./site.js";
import { recall, remember } from "./storage.js";

const RETRY_MS = [250, 500, 1000, 2000, 4000];
const REPLY_MS = 15_000;

/** A refusal from the server, or code `offline` if it could not be reached. */
export class Problem extends Error {
  constructor({ status = 0, code, detail, errors = [] }) {
    super(detail);
    Object.assign(this, { status, code, detail, errors });
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 502;
  }
}

let token = recall("token");
let skewMs = 0;

/** The server's time, for its deadlines: a phone's clock may be minutes out. */
export const serverNow = () => Date.now() + skewMs;

export const currentToken = () => token;

export function keepToken(fresh) {
  token = fresh;
  remember("token", fresh);
}

/**
 * Each resolves to the reply's JSON or text (null if it has none), or throws a Problem.
 * The options are `retries` (the pauses between tries), `signal`, and `as` (another token).
 */
export const get = (path, query, options) => request("GET", path, { query, ...options });
export const remove = (path) => request("DELETE", path, {});

/** A string or a Blob is sent as it is. Every try carries the same Idempotency-Key. */
export function post(path, body = {}, query = {}) {
  const raw = typeof body === "string" || body instanceof Blob;
  const headers = { "Idempotency-Key": randomHex() };
  return request("POST", path, { query, headers, body: raw ? body : JSON.stringify(body) });
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** 128 random bits. `crypto.randomUUID` is missing on the plain HTTP of a club's own network. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function request(method, path, { retries = RETRY_MS, ...options }) {
  for (let tries = 0; ; tries += 1) {
    try {
      return await send(method, path, options);
    } catch (problem) {
      const again = problem.passing && problem.status !== 429 && tries < retries.length;
      if (!again || options.signal?.aborted) throw problem;
      await sleep(retries[tries]);
    }
  }
}

async function send(method, path, { query = {}, headers, body, signal, as }) {
  const bearer = as ?? token;
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const url = given.length ? `${path}?${new URLSearchParams(given)}` : path;
  // A connection can die without a word, so every request has a limit.
  const limit = AbortSignal.timeout(REPLY_MS + 1000 * (query.wait ?? 0));
  let response, content;
  try {
    response = await fetch(onSite(url), {
      method,
      body,
      headers: { ...headers, ...(bearer && { Authorization: `Bearer ${bearer}` }) },
      signal: signal ? AbortSignal.any([signal, limit]) : limit,
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    content = isJson ? await response.json() : (await response.text()) || null;
  } catch {
    throw new Problem({ code: "offline", detail: "The server cannot be reached." });
  }
  noteTime(response);
  if (response.ok) return content;
  if (content?.code === "bad_token" && as === undefined) {
    // Without this, a token that the server has forgotten would lock its owner out of every page.
    if (bearer === token) keepToken(null);
    if (method === "GET") return send(method, path, { query, signal });
  }
  const { status } = response;
  throw new Problem(content?.code ? content : { status, detail: `The server answered ${status}.` });
}

/** The header counts whole seconds, so a small difference says nothing. */
function noteTime(response) {
  const ahead = Date.parse(response.headers.get("Date")) + 500 - Date.now();
  skewMs = Math.abs(ahead) > 2000 ? ahead : 0;
}
