// Seconds and bars that run down by the server's clock.

import { until } from "../../shared/clock.js";
import { h } from "../../shared/render.js";
import { update } from "../state.js";

const TICK = 200;
let nextTick = 0;

/** The `drawn` of anything that changes with time alone: the page is drawn again and again while it shows. */
export function keepTicking() {
  clearTimeout(nextTick);
  nextTick = setTimeout(() => update(), TICK);
}

/** The seconds left, with a bar if it is known when they begin. Until then it stands full. @param {string} to @param {string} [from] */
export function timer(to, from) {
  const length = from ? Date.parse(to) - Date.parse(from) : Infinity;
  const left = Math.max(0, Math.min(length, until(to)));
  const style = from && { "--left": left / length };
  const props = { class: { bar: from }, role: "timer", "data-to": to, style, drawn: keepTicking };
  return h("span.timer", props, String(Math.ceil(left / 1000)));
}
