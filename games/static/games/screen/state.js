// All that the shared screen is drawn from. `update` changes it and draws the page again.

import { find } from "../shared/dom.js";
import { mount } from "../shared/render.js";
import { RuleBook } from "../shared/rules.js";

export const code = document.body.dataset.code || "";
export const book = new RuleBook(null, () => update());

export const state = {
  /** @type {?Frame} */
  frame: null,
  /** The table as it was last in sight. It moves on when a scene uncovers it, so that the room sees it move. @type {?View} */
  uncovered: null,
  /** @type {import("../shared/connection.js").State} */
  connection: "connecting",
  gone: false,
  guideOpen: false,
  choosingLanguage: false,
  /** The introduction's slide, while it plays. @type {?number} */
  slide: null,
  /** Cash in the air. @type {import("./flights.js").Flight[]} */
  flights: [],
  /** @type {?import("./finale.js").Recap} */
  recap: null,
  /** @type {?import("../shared/types.js").TableGang} */
  gang: null,
};

let redraw = () => {};
let timer = 0;
let soonest = Infinity;

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  redraw();
}

/** For a part that is drawn from the clock, and will look different after this long. @param {number} milliseconds */
export function redrawAfter(milliseconds) {
  if (milliseconds <= 0 || milliseconds >= soonest) return;
  soonest = milliseconds;
  clearTimeout(timer);
  timer = setTimeout(update, Math.ceil(milliseconds));
}

/** @param {() => Child} page */
export function drawWith(page) {
  redraw = mount(find("#screen"), state, () => {
    clearTimeout(timer);
    soonest = Infinity;
    return page();
  });
}

/** A choice that outlasts a reload. It is off until it is first toggled. @param {string} name */
export function preference(name) {
  const key = `heist.${name}`;
  return {
    on: localStorage.getItem(key) === "yes",
    toggle() {
      this.on = !this.on;
      localStorage.setItem(key, this.on ? "yes" : "no");
      update();
    },
  };
}
