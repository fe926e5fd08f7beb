// Reading a score sheet, which the API gives a page at a time.

import { get } from "../api.js";

export async function wholeSheet(path, options) {
  const hands = [];
  for (let after = 0; ; ) {
    const page = await get(`${path}/hands`, { after }, options);
    hands.push(...page.hands);
    if (page.next === null) return { ...page, hands };
    after = page.next;
  }
}
