// Drawing the same view twice must change nothing, or animations would restart and screen readers repeat themselves.

import { fill, stamp } from "../shared/dom.js";

/** @typedef {import("../shared/types.js").Player} Player */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Rebuild an element's children if their facts have changed. @param {Element} element @param {unknown} facts @param {() => (Node|string)[]} build */
export function paint(element, facts, build) {
  const key = JSON.stringify([facts]);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  fill(element, build());
}

/** @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Keep one lasting copy of a template in `list` for each player, so that it can slide from place to place.
 * @param {HTMLElement} list @param {string} template @param {Player[]} players
 * @param {(element: HTMLElement, player: Player, index: number) => void} draw
 */
export function onePerPlayer(list, template, players, draw) {
  const existing = /** @type {HTMLElement[]} */ (Array.from(list.children));
  const spare = new Map(existing.map((element) => [Number(element.dataset.seat), element]));
  players.forEach((player, index) => {
    const element = spare.get(player.seat) || list.appendChild(stamp(template));
    spare.delete(player.seat);
    element.dataset.seat = String(player.seat);
    element.dataset.mark = String(player.mark);
    draw(element, player, index);
  });
  spare.forEach((element) => element.remove());
}

/** Hand numbers to the style sheets. @param {HTMLElement} element @param {Record<string, number|string>} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}
