// The chart of the race: everyone's cash after each heist. Each line leads to its player's name.

import { badge, mugshot } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars, gettext } from "../shared/text.js";

/** @typedef {Pick<Reel, "race"|"players"|"winners">} Raced */
/** @typedef {{x: number, y: number}} Point In hundredths of the plot, from its top left. */

const MOST_TICKS = 8;

/** @param {string} className @param {{mark: number, left: boolean, won: boolean, points: Point[]}[]} lines */
function drawing(className, lines) {
  const paths = lines.map(({ points, won, left, mark }) =>
    h("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" "), class: { "race-won": won, "race-left": left }, "data-mark": mark }),
  );
  return h("svg", { class: className, viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, paths.reverse());
}

/** Fills its parent. @param {Raced} game @param {typeof badge} [nameTag] How a name is drawn. */
export function raceChart({ race, players, winners }, nameTag = badge) {
  const heists = race.lanes[0].cash.length - 1;
  const top = Math.max(race.target, ...race.lanes.map((lane) => Math.max(...lane.cash.map(Number))));
  const height = (/** @type {number} */ cash) => 100 - (100 * cash) / top;
  const lines = players
    .map((player) => {
      const { cash } = race.lanes.filter((lane) => lane.seat === player.seat)[0];
      const points = cash.map((sum, heist) => ({ x: (100 * heist) / heists, y: height(Number(sum)) }));
      return { ...player, won: winners.includes(player.seat), points: points.filter((_, heist) => cash[heist] !== null) };
    })
    .sort((a, b) => Number(a.left) - Number(b.left) || b.cash - a.cash || a.seat - b.seat);
  const end = (/** @type {{points: Point[]}} */ line) => line.points[line.points.length - 1];

  const rules = [0, Math.round(race.target / 2), race.target].map((sum) =>
    h("div.race-rule", { class: { "race-target": sum === race.target }, style: { top: `${height(sum)}%` } }, h("span", dollars(sum))),
  );
  const every = Math.ceil(heists / MOST_TICKS);
  const ticks = Array.from({ length: Math.floor(heists / every) }, (_, index) => (index + 1) * every).map((heist) =>
    h("span.race-tick", { style: { left: `${(100 * heist) / heists}%` } }, String(heist)),
  );

  // Somebody who left keeps their face where their line stops, and the rest share the column of names.
  const stops = lines.filter((line) => line.left).map((line) =>
    h("span.race-stop", { "data-mark": line.mark, style: { left: `${end(line).x}%`, top: `${end(line).y}%` } }, mugshot(line)),
  );
  const finishers = lines.filter((line) => !line.left);
  const rows = spread(finishers.map((line) => end(line).y));
  const leads = finishers.map((line, rank) => ({ ...line, points: [{ x: 0, y: end(line).y }, { x: 100, y: rows[rank] }] }));
  const names = finishers.map((line, rank) =>
    h("li", { class: { "race-won": line.won }, style: { top: `${rows[rank]}%` } }, nameTag(line), h("span.display", dollars(line.cash))),
  );
  const width = `${5.5 + 0.75 * Math.max(0, ...finishers.map((line) => line.name.length))}em`;
  return h(
    "div.race",
    h("div.race-plot", { "aria-hidden": true }, rules, drawing("race-lines", lines), ticks, h("span.race-axis", gettext("Heist")), stops),
    drawing("race-leads", leads),
    h("ol.race-names", { style: { width } }, names),
  );
}

/** Moves rising heights apart, just enough for ten names to fit. @param {number[]} wanted */
function spread(wanted) {
  const apart = Math.min(14, 100 / Math.max(1, wanted.length - 1));
  let previous = -apart;
  return wanted.map((y, rank) => {
    previous = Math.min(Math.max(y, previous + apart), 100 - apart * (wanted.length - 1 - rank));
    return previous;
  });
}
