// The public API: the player's token, problems as errors, and retries that cannot act twice.

import { inWords } from "./refusals.js";
import { LINKED_TOKEN, onSite } from "./site.js";
import { recall, remember } from "./storage.js";
import { interrupt } from "./tab.js";

const RETRY_MS = [250, 500, 1000, 2000, 4000];
const REPLY_MS = 15_000;
const SILENCE_MS = 35_000; // two of a stream's heartbeats missed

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

export const unreachable = () =>
  new Problem({ code: "offline", detail: "The server cannot be reached." });

let token = recall("token");
let skewMs = 0;

/** The server's time, for its deadlines: a phone's clock may be minutes out. */
export const serverNow = () => Date.now() + skewMs;

export const currentToken = () => token;

export function keepToken(fresh) {
  token = fresh;
  remember("token", fresh);
  interrupt(); // a stream goes on showing the view of whoever opened it
}

/** A token is a player's only key, so the one before is kept for switching back. */
export function switchTo(other) {
  if (token && token !== other) remember("earlier-token", token);
  keepToken(other);
}

/**
 * Resolves once any personal link has been followed: to its Problem if it was refused, or to null.
 * Requests wait for this, so that a page never mixes two players.
 */
export const signingIn = LINKED_TOKEN === null ? Promise.resolve(null) : followLink();

/** The token is tried first, so that a bad link cannot cost the player the one that they have. */
function followLink() {
  const as = LINKED_TOKEN.replace(/[^!-~]/g, ""); // mail programs wrap long links
  const taken = () => switchTo(as) ?? null;
  return request("GET", "/v1/me", { as }).then(taken, (problem) => problem);
}

/**
 * Each resolves to the reply's JSON or text (null if it has none), or throws a Problem.
 * The options are `retries` (the pauses between tries), `signal`, `as` (another token), and
 * `keepalive` (to outlive the page).
 */
export const get = (path, query, options) => request("GET", path, { query, ...options });
export const remove = (path, options) => request("DELETE", path, { ...options });
export const patch = (path, body) => request("PATCH", path, { body: JSON.stringify(body) });

/**
 * A string or a Blob is sent as it is. Every try carries the same Idempotency-Key.
 * onHeaders(headers) is given those of a success.
 */
export function post(path, body = {}, query = {}, onHeaders = null) {
  const raw = typeof body === "string" || body instanceof Blob;
  const headers = { "Idempotency-Key": randomHex() };
  return request("POST", path, { query, headers, onHeaders, body: raw ? body : JSON.stringify(body) });
}

/**
 * Yields each server-sent message as { name, data }, until the server closes the stream.
 * Unlike `EventSource`, this can send the token, and can read a refusal.
 */
export async function* stream(path, query, signal) {
  await signingIn;
  const bearer = token;
  const line = makeLine(signal, SILENCE_MS);
  try {
    const response = await reach(path, query, bearer, { signal: line.signal });
    if (!response.ok) throw refusal(response, await contentOf(response), bearer);
    if (response.status === 204) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; ; ) {
      const { done, value } = await reader.read().catch(lost);
      if (done) return;
      line.heard();
      const messages = (unfinished + value).split("\n\n");
      unfinished = messages.pop();
      for (const message of messages) {
        if (line.signal.aborted) lost();
        const field = (name) => message.match(`(?:^|\n)${name}: ([^\n]*)`)?.[1] ?? null;
        yield { name: field("event"), data: JSON.parse(field("data")) };
      }
    }
  } finally {
    line.close();
  }
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** 128 random bits. `crypto.randomUUID` is missing on the plain HTTP of a club's own network. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** For a caller with headers of its own. The `body` is text. */
export async function request(method, path, { retries = RETRY_MS, ...options }) {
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

async function send(method, path, { query = {}, headers, body, signal, as, keepalive, onHeaders }) {
  if (as === undefined) await signingIn;
  const bearer = as ?? token;
  const line = makeLine(signal, REPLY_MS + 1000 * (query.wait ?? 0));
  try {
    const options = { method, headers, body, keepalive, signal: line.signal };
    const response = await reach(path, query, bearer, options);
    const content = await contentOf(response);
    if (response.ok) {
      onHeaders?.(response.headers);
      return content;
    }
    const problem = refusal(response, content, as === undefined && bearer);
    if (problem.code !== "bad_token" || as !== undefined || method !== "GET") throw problem;
  } finally {
    line.close();
  }
  return send(method, path, { query, headers, signal });
}

/**
 * A signal that aborts with `outer`, or after `ms` with nothing heard(): a connection can die
 * without a word. Safari before 17.4 has no built-in way to join two signals.
 */
function makeLine(outer, ms) {
  const controller = new AbortController();
  let timer;
  function close() {
    clearTimeout(timer);
    outer?.removeEventListener("abort", close);
    controller.abort();
  }
  function heard() {
    clearTimeout(timer);
    timer = setTimeout(close, ms);
  }
  heard();
  outer?.addEventListener("abort", close);
  if (outer?.aborted) close();
  return { signal: controller.signal, heard, close };
}

async function reach(path, query, bearer, options) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const url = given.length ? `${path}?${new URLSearchParams(given)}` : path;
  const headers = { ...options.headers, ...(bearer && { Authorization: `Bearer ${bearer}` }) };
  const response = await fetch(onSite(url), { ...options, headers }).catch(lost);
  noteTime(response);
  return response;
}

function contentOf(response) {
  const isJson = response.headers.get("Content-Type")?.includes("json");
  return (isJson ? response.json() : response.text().then((text) => text || null)).catch(lost);
}

function lost() {
  throw unreachable();
}

function refusal({ status }, content, bearer) {
  if (content?.code === "bad_token" && bearer === token) {
    // Without this, a token that the server has forgotten would lock its owner out of every page.
    const kept = recall("token"); // another tab may have replaced it
    keepToken(kept === bearer ? null : kept);
  }
  if (!content?.code) return new Problem({ status, detail: `The server answered ${status}.` });
  return new Problem({ ...content, detail: inWords(content) });
}

/** The header counts whole seconds, so a small difference says nothing. */
function noteTime(response) {
  const ahead = Date.parse(response.headers.get("Date")) + 500 - Date.now();
  skewMs = Math.abs(ahead) > 2000 ? ahead : 0;
}
