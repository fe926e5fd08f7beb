// Telling an entrant that their round has started, and taking one who waits for it to their table.

import { sleep } from "./api.js";
import { el, nameTag, refill } from "./dom.js";
import { cameByLink } from "./player.js";
import { followPlaces } from "./rounds.js";
import { PAGE, onSite } from "./site.js";
import { recall, remember, watch } from "./storage.js";

const LAST_LOOK_MS = 3000;
const MOST_DISMISSED = 20;

// It is there before it has words, or a screen reader would not speak them.
const region = el("div", { class: "banners", "aria-live": "polite" });
document.body.prepend(region);
// A table gives up this much of its height, so that the hand stays where it was.
new ResizeObserver(() => document.body.style.setProperty("--banners", `${region.offsetHeight}px`)).observe(region);

let places = [];
let dismissed = [];
watch("dismissed", draw);

/** Someone who opens a page in the middle of a round gets a link, and is not carried off. */
export async function followRounds(me) {
  const byLink = await cameByLink();
  const mayLead = PAGE === "/" || byLink || /^\/tables\/\w+$/.test(PAGE);
  let known = me.tables.map((table) => table.id);
  const onPlaces = (latest) => {
    places = latest;
    draw();
    const fresh = places.find((place) => !known.includes(place.table.id) && waitsHere(place, byLink));
    known = [...known, ...places.map((place) => place.table.id)];
    if (fresh) lead(fresh.table);
  };
  await followPlaces(me, onPlaces, { urgent: mayLead });
}

/** At home, at an earlier round's table, or where a personal link led. A clock is running by now. */
function waitsHere({ tournament: { id, cards, rounds }, table }, byLink) {
  const earlier = rounds.flatMap((round) => round.tables).filter((each) => each.id !== table.id);
  const pages = ["/", byLink && `/tournaments/${id}`, ...earlier.map((each) => `/tables/${each.id}`)];
  return cards !== "real" && pages.includes(PAGE);
}

async function lead({ id }) {
  await sleep(PAGE.startsWith("/tables/") ? LAST_LOOK_MS : 0);
  if (!dismissed.includes(id)) location.assign(onSite(`/tables/${id}`));
}

function draw() {
  dismissed = recall("dismissed")?.split(" ") ?? dismissed;
  const shown = places.filter((place) => !dismissed.includes(place.table.id) && !isAtTable(place));
  refill(region, shown.map((place) => place.table.id), () => shown.map(banner));
}

/** Real cards have no page to play at, so the table's sheet and its scorekeeper's page stand for it. */
const isAtTable = ({ tournament, table }) =>
  (tournament.cards === "real" ? ["", "/sheet", "/score"] : [""]).some((end) => PAGE === `/tables/${table.id}${end}`);

function banner({ tournament, round, table }) {
  const real = tournament.cards === "real";
  const [href, label] = real ? [`/tournaments/${tournament.id}`, "Seating"] : [`/tables/${table.id}`, "Take your seat"];
  const dismiss = () => {
    dismissed = [table.id, ...dismissed].slice(0, MOST_DISMISSED);
    remember("dismissed", dismissed.join(" "));
    draw();
  };
  return el(
    "div",
    { class: "banner" },
    el("p", {}, nameTag(tournament.name), " ", el("b", {}, `Round ${round.number} has started.`, real && ` You are at table ${table.number}.`)),
    href !== PAGE && el("a", { class: "button small primary", href }, label),
    el("button", { type: "button", class: "small", "aria-label": "Dismiss", onclick: dismiss }, "×"),
  );
}
