// The standings on a big screen that nobody touches.

const ROWS = 14;
const COLUMN_REM = 26;
const TURN_MS = 8000;

export const onTheWall = () => location.hash === "#wall";

/** The rows in columns across the screen, and their `size` in rem. A short list is set larger. */
export function spread(rows) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = Math.max(1, Math.floor(innerWidth / (COLUMN_REM * rem)));
  const count = Math.min(room, Math.ceil(rows.length / ROWS));
  const depth = Math.ceil(rows.length / count);
  const size = Math.min(count > 2 ? 1.15 : 1.9, (innerHeight - 9 * rem) / (depth * 2 * rem));
  const columns = Array.from({ length: count }, (_, n) => rows.slice(n * depth, (n + 1) * depth));
  return { columns, size: Math.max(1, size) };
}

/** Nobody can scroll a wall, so a long list shows itself a screen at a time. */
function turn() {
  if (!onTheWall()) return;
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
  scrollTo({ top: atEnd ? 0 : scrollY + 0.85 * innerHeight, behavior });
}

setInterval(turn, TURN_MS);
