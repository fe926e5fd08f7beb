// Building elements. A string always becomes a text node, so users' text cannot become markup.

import { onSite } from "./site.js";

export const byId = (id) => document.getElementById(id);

/**
 * el("a", { href, class: "button", onclick }, "text", node, [more]).
 * Attributes and children that are null, undefined or false are left out. A name that starts with
 * `--` sets a CSS variable, which the content security policy allows where `style` is refused.
 * An `href` that starts with `/` gains the site's prefix.
 */
export function el(tag, attributes, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replace a node's children. The keyboard's focus moves to the new child with its `data-key`. */
export function fill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...present(children));
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return node;
}

const drawnFrom = new WeakMap();

/** Fill a node only if `facts` have changed, so that typing and animation are not cut short. */
export function refill(node, facts, build) {
  const now = JSON.stringify(facts);
  if (drawnFrom.get(node) === now) return;
  drawnFrom.set(node, now);
  fill(node, build());
}

/** A name, isolated so that right-to-left text cannot reorder the words around it. */
export const nameTag = (name) => el("bdi", { class: "name" }, name);

/** A name that leads to its player's profile, if it is a player's. */
export const profileLink = (id, name, target) =>
  id
    ? el("a", { class: "profile-link", href: `/players/${id}`, target, "data-key": id }, nameTag(name))
    : nameTag(name);

/** A payment or a score: +2, −1 or 0. */
export function signed(number) {
  const size = Math.abs(number).toLocaleString("en-US");
  return number > 0 ? `+${size}` : number < 0 ? `−${size}` : "0";
}

/** The same, coloured. */
export function amount(number) {
  const mood = number > 0 ? "gain" : number < 0 ? "loss" : "even";
  return el("span", { class: `amount ${mood}` }, signed(number));
}

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (!isPresent(value)) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name === "href" && value.startsWith("/")) node.setAttribute(name, onSite(value));
    else if (Array.isArray(value)) node.setAttribute(name, value.filter(Boolean).join(" "));
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;
const present = (children) => children.flat(Infinity).filter(isPresent);
