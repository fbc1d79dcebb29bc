// Banknotes that fly from one player to another, or from the loot.

import { find } from "../shared/dom.js";
import { h } from "../shared/render.js";
import { dollars } from "../shared/text.js";
import { state, update } from "./state.js";

/** A seat of null is the bank. @typedef {{key: number, sum: number, notes: number, giver: ?number, taker: number}} Flight */

const SECONDS = 1.3;
const MOST_NOTES = 5;

/** @param {number} key @param {number} sum @param {?number} giver @param {number} taker */
export function fly(key, sum, giver, taker) {
  const flight = { key, sum, giver, taker, notes: giver === null ? 1 : Math.min(sum, MOST_NOTES) };
  update({ flights: [...state.flights, flight] });
  setTimeout(() => update({ flights: state.flights.filter((it) => it !== flight) }), SECONDS * 1000);
}

/** Tells the style sheet where a seat is. @param {HTMLElement} element @param {string} end @param {?number} seat */
function pin(element, end, seat) {
  const place = document.querySelector(`.seat[data-seat="${seat}"] .head`) || find("#table");
  const { left, top, width, height } = place.getBoundingClientRect();
  element.style.setProperty(`--${end}`, `translate(${left + width / 2}px, ${top + height / 2}px)`);
}

/** @param {Flight} flight */
function notesOf({ key, sum, notes, giver, taker }) {
  const aim = (/** @type {HTMLElement} */ element) => {
    pin(element, "from", giver);
    pin(element, "to", taker);
  };
  const note = (/** @type {number} */ index) => h("span.note.display", { style: { "--index": index } }, dollars(sum));
  return h("div", { key, drawn: aim }, Array.from({ length: notes }, (_, index) => note(index)));
}

export const flights = () => h("div#flights", { "aria-hidden": true }, state.flights.map(notesOf));
