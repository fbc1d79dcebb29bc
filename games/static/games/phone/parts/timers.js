// Seconds and bars that run down by the server's clock.

import { until } from "../../shared/clock.js";
import { make } from "../../shared/dom.js";
import { write } from "./controls.js";

/** @param {HTMLElement} timer */
function update(timer) {
  const { from, to = "" } = timer.dataset;
  const left = Math.max(0, until(to));
  write(timer, String(Math.ceil(left / 1000)));
  if (from) timer.style.setProperty("--left", String(Math.min(1, left / (Date.parse(to) - Date.parse(from)))));
}

/** The seconds left, with a bar if it is known when they began. @param {string} to @param {string} [from] */
export function timer(to, from) {
  const element = make("span", from ? "timer bar" : "timer");
  element.setAttribute("role", "timer");
  Object.assign(element.dataset, from ? { to, from } : { to });
  update(element);
  return element;
}

setInterval(() => document.querySelectorAll(".timer").forEach((it) => update(/** @type {HTMLElement} */ (it))), 200);
