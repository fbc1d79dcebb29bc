// The chart of the race: everyone's cash after each heist. Each line leads to its player's name.

import { badge, icon, make } from "../shared/dom.js";
import { dollars, gettext } from "../shared/text.js";

/** @typedef {Pick<import("../shared/types.js").Reel, "race"|"players"|"winners">} Raced */
/** @typedef {{x: number, y: number}} Point In hundredths of the plot, from its top left. */

const MOST_TICKS = 8;

/** @param {string} tag @param {Record<string, string>} attributes @param {Element[]} [children] */
function shape(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} className @param {{mark: number, left: boolean, won: boolean, points: Point[]}[]} lines */
function drawing(className, lines) {
  const paths = lines.map((line) =>
    shape("polyline", {
      points: line.points.map(({ x, y }) => `${x},${y}`).join(" "),
      class: line.won ? "race-won" : line.left ? "race-left" : "",
      "data-mark": String(line.mark),
    }),
  );
  const frame = { class: className, viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  return shape("svg", frame, paths.reverse());
}

/** @param {HTMLElement} element @param {"left"|"top"} side @param {number} percent */
function placed(element, side, percent) {
  element.style[side] = `${percent}%`;
  return element;
}

/** Fills its parent. @param {Raced} game */
export function raceChart({ race, players, winners }) {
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

  const plot = make("div", "race-plot", drawing("race-lines", lines));
  plot.setAttribute("aria-hidden", "true");
  for (const sum of [race.target, Math.round(race.target / 2), 0]) {
    const rule = make("div", sum === race.target ? "race-rule race-target" : "race-rule", make("span", "", dollars(sum)));
    plot.prepend(placed(rule, "top", height(sum)));
  }
  const every = Math.ceil(heists / MOST_TICKS);
  for (let heist = every; heist <= heists; heist += every) {
    plot.append(placed(make("span", "race-tick", String(heist)), "left", (100 * heist) / heists));
  }
  plot.append(make("span", "race-axis", gettext("Heist")));

  // Somebody who left keeps their emblem where their line stops, and the rest share the column of names.
  const finishers = lines.filter((line) => !line.left);
  for (const line of lines.filter((it) => it.left)) {
    const stop = make("span", "race-stop", icon(`mark-${line.mark}`, "emblem"));
    stop.dataset.mark = String(line.mark);
    plot.append(placed(placed(stop, "left", end(line).x), "top", end(line).y));
  }
  const rows = spread(finishers.map((line) => end(line).y));
  const leads = finishers.map((line, rank) => ({ ...line, points: [{ x: 0, y: end(line).y }, { x: 100, y: rows[rank] }] }));
  const names = finishers.map((line, rank) => {
    const row = make("li", line.won ? "race-won" : "", badge(line), make("span", "display", dollars(line.cash)));
    return placed(row, "top", rows[rank]);
  });
  const column = make("ol", "race-names", ...names);
  column.style.width = `${5.5 + 0.75 * Math.max(0, ...finishers.map((line) => line.name.length))}em`;
  return make("div", "race", plot, drawing("race-leads", leads), column);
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
