// The page at /players/{id}.

import { get } from "../api.js";
import { byId, el, fill, nameTag } from "../dom.js";
import { figures } from "../draw/figures.js";
import { PAGE } from "../site.js";
import { explainTerms } from "../terms.js";
import { orFail } from "../widgets.js";
import { counted } from "../words.js";
import { pointsTable, ratingChart } from "./chart.js";
import { MEANING, ratingFigure } from "./words.js";

const path = `/v1${PAGE}`;

function chartOf(points) {
  const picture = el("div");
  let width;
  const draw = () => picture.clientWidth !== width && fill(picture, ratingChart(points, (width = picture.clientWidth)));
  addEventListener("resize", draw);
  const caption = el("figcaption", { class: "muted small" }, "The rating by hands played. The band is its likely range.");
  return { node: [el("figure", {}, picture, caption), pointsTable(points)], draw };
}

/** Returns { node, draw() }. A chart can be drawn only once it has a width. */
async function poolPanel(rating, pools) {
  const { pool_id: id, rank, hands, tables } = rating;
  const name = pools.find((each) => each.id === id)?.name ?? id;
  const { points } = await get(`${path}/ratings/${id}`);
  const chart = points.length > 0 ? chartOf(points) : null;
  const node = el(
    "section",
    { class: "panel" },
    el("div", { class: "heading" }, el("h2", {}, name), ratingFigure(rating)),
    el(
      "p",
      { class: "standing muted" },
      el("a", { href: `/pools/${id}` }, rank === null ? "Not on the leaderboard" : `Place ${rank} on the leaderboard`),
      el("span", {}, `${counted(hands, "hand")} at ${counted(tables, "table")}`),
    ),
    chart?.node,
  );
  return { node, draw: () => chart?.draw() };
}

function unrated({ bot }, pools) {
  const pool = pools.find((each) => each.for_programs === bot);
  const link = pool && [" ", el("a", { href: `/pools/${pool.id}` }, "See who has one.")];
  return el("p", { class: "panel muted" }, "No rating yet: that takes one finished rated table.", link);
}

explainTerms();
orFail(async () => {
  const found = get(path).catch((problem) => {
    if (problem.status !== 404) throw problem;
  });
  const [player, { pools }] = await Promise.all([found, get("/v1/pools")]);
  if (!player) {
    fill(byId("title"), "No such player");
    return fill(byId("figures"), "Nobody has this address. The link may be wrong, or the player may have been erased.");
  }
  document.title = `${player.name} · Sheepshead`;
  fill(byId("title"), nameTag(player.name), player.bot && [" ", el("span", { class: "tag" }, "program")]);
  fill(byId("figures"), figures(player.stats) ?? "No hands played yet.");
  const panels = await Promise.all(player.ratings.map((rating) => poolPanel(rating, pools)));
  fill(
    byId("ratings"),
    panels.length > 0
      ? [panels.map(({ node }) => node), el("p", { class: "muted small" }, MEANING)]
      : pools.length > 0 && unrated(player, pools),
  );
  for (const { draw } of panels) draw();
});
