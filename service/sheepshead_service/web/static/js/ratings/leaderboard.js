// The page at /pools/{id}.

import { get } from "../api.js";
import { byId, el, fill, profileLink, svg } from "../dom.js";
import { scale } from "../draw/axes.js";
import { pagedList } from "../paged-list.js";
import { whoCame } from "../player.js";
import { PAGE, PREFIX } from "../site.js";
import { orFail } from "../widgets.js";
import { titled } from "../words.js";
import { MEANING, ends, likelyRange, poolTerms, ratingFigure } from "./words.js";

const ROWS = 25;
const BAR_WIDTH = 200;

/** The visitor's own row, which may be pages away. */
async function ownRow(poolId) {
  const me = await whoCame();
  const profile = me && (await get(`/v1/players/${me.id}`));
  const rating = profile?.ratings.find((each) => each.pool_id === poolId);
  return rating && { ...rating, player_id: me.id, name: me.name };
}

/** Returns bar(row). All share one scale, so that those who cannot be told apart overlap. */
function bars(rows) {
  const reach = [0, ...rows.flatMap(ends)];
  const x = scale(Math.min(-0.1, ...reach), Math.max(0.1, ...reach), 5, BAR_WIDTH - 5);
  return (row) =>
    svg(
      "svg",
      { viewBox: `0 0 ${BAR_WIDTH} 20`, role: "img", "aria-label": likelyRange(row) },
      svg("path", { class: "origin", d: `M${x(0)} 0V20` }),
      svg("path", { class: "spread", d: `M${ends(row).map(x).join(" 10H")}` }),
      svg("circle", { class: "estimate", cx: x(row.rating), cy: 10, r: 3.5 }),
    );
}

function board(rows, own) {
  const isOwn = (row) => row.player_id === own?.player_id;
  const below = own && !rows.some(isOwn) ? [own] : [];
  const bar = bars([...rows, ...below]);
  const line = (row) =>
    el(
      "tr",
      { class: [isOwn(row) && "you", row.bot && "yardstick"] },
      el("td", { class: "number place" }, row.rank),
      el(
        "th",
        { scope: "row" },
        profileLink(row.player_id, row.bot ? titled(row.bot) : row.name),
        " ",
        row.bot && el("span", { class: "tag" }, "house bot"),
        isOwn(row) && el("span", { class: "tag gold" }, "you"),
      ),
      el("td", { class: "number" }, ratingFigure(row)),
      el("td", { class: "range wide" }, bar(row)),
      el("td", { class: "number muted" }, row.hands.toLocaleString("en-US")),
      el("td", { class: "number muted wide" }, row.tables.toLocaleString("en-US")),
    );
  const head = Object.entries({
    "#": "number",
    Player: null,
    Rating: "number",
    "Likely range": "wide",
    Hands: "number",
    Tables: "number wide",
  }).map(([words, kind]) => el("th", { scope: "col", class: kind }, words));
  return [
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, head)),
      el("tbody", {}, rows.map(line)),
      below.length > 0 && el("tbody", { class: "further-down" }, below.map(line)),
    ),
    rows.some((row) => row.bot) &&
      el("p", { class: "muted small" }, "House bots fill empty seats, and are here as yardsticks."),
  ];
}

const howToJoin = ({ id, for_programs: forPrograms }) =>
  forPrograms
    ? ["Enter your own program with: ", el("code", {}, `sheepshead bot BOT --url ${location.origin}${PREFIX} --pool ${id}`)]
    : ["To play here, find a table with ", el("a", { href: "/" }, "quick match"), "."];

orFail(async () => {
  const { pools } = await get("/v1/pools");
  const pool = pools.find(({ id }) => PAGE === `/pools/${id}`);
  const tab = ({ id, name }) =>
    el("a", { class: "button small", href: `/pools/${id}`, "aria-current": id === pool?.id && "page" }, name);
  fill(byId("pools"), pools.map(tab));
  if (!pool) return fill(byId("terms"), "This server has no leaderboard at this address.");

  document.title = `${pool.name} · Leaderboard · Sheepshead`;
  fill(byId("title"), `Leaderboard: ${pool.name}`);
  fill(byId("terms"), poolTerms(pool));
  fill(byId("meaning"), MEANING);
  fill(byId("join"), howToJoin(pool));
  const own = await ownRow(pool.id).catch(() => null); // anyone may look, even if suspended
  const draw = (rows) => [
    !rows.some((row) => row.player_id) &&
      el("p", { class: "nobody" }, "Nobody is rated here yet. One finished table puts you on the board."),
    rows.length > 0 && board(rows, own),
  ];
  await pagedList(byId("ratings"), `/v1/pools/${pool.id}/leaderboard`, { kind: "ratings", limit: ROWS, draw })();
  byId("ratings").hidden = false;
});
