// Buttons that are safe under a thumb, and redrawing that does not disturb one.

import { ApiError } from "../../shared/api.js";
import { fill, find, icon, make } from "../../shared/dom.js";

const SETTLING = 400;
const COMPLAINT_LASTS = 6000;

/** @typedef {Node|string|false|null|undefined} Child */
/** @typedef {() => unknown} Action */

/** @param {Child[]} children */
export const present = (children) => /** @type {(Node|string)[]} */ (children.filter(Boolean));

/**
 * Like `make`, leaving out the children that are false.
 *
 * @param {string} tag
 *
 * @param {string} className
 *
 * @param {Child[]} children
 */
export const box = (tag, className, ...children) => make(tag, className, ...present(children));

/**
 * Change a text only if it differs, so that a live region speaks once.
 *
 * @param {Element} element
 *
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

let complaintTimer = 0;

/** Show a refusal where the player is looking, or with "" take it away. @param {string} text */
export function complain(text) {
  const inSheet = find("#sheet").hasAttribute("open");
  find("#sheet-error").textContent = inSheet ? text : "";
  find("#error").textContent = inSheet ? "" : text;
  clearTimeout(complaintTimer);
  if (text) complaintTimer = setTimeout(() => complain(""), COMPLAINT_LASTS);
}

/**
 * Run what a tap asks for. Until the server has replied, the controls in the same `data-one-tap` group do nothing.
 * @param {Element} control @param {Action} action
 */
export async function attempt(control, action) {
  if (control.closest(".settling, [aria-busy], [aria-disabled=true]")) return;
  const group = control.closest("[data-one-tap]") || control;
  group.setAttribute("aria-busy", "true");
  complain("");
  try {
    await action();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    complain(error.message);
  } finally {
    group.removeAttribute("aria-busy");
  }
}

/** @param {HTMLElement} control @param {Action} action */
export function onTap(control, action) {
  control.addEventListener("click", () => attempt(control, action));
  return control;
}

/**
 * `key` names the button, so that it keeps the focus over a redraw.
 *
 * @param {string} key
 *
 * @param {string} className
 *
 * @param {Child|Child[]} label
 *
 * @param {Action} action
 */
export function button(key, className, label, action) {
  const element = box("button", className, ...(Array.isArray(label) ? label : [label]));
  element.setAttribute("type", "button");
  element.dataset.key = key;
  return onTap(element, action);
}

/** @param {string} key @param {string} symbol @param {string} label @param {Action} action */
export function iconButton(key, symbol, label, action) {
  const element = button(key, "button square", icon(symbol), action);
  element.setAttribute("aria-label", label);
  return element;
}

/** @param {HTMLElement} control @param {boolean} on */
export function pressed(control, on) {
  control.setAttribute("aria-pressed", String(on));
  return control;
}

/** Unlike `disabled`, this lets a control keep the focus. @param {HTMLElement} control @param {boolean} on */
export function enabled(control, on) {
  control.setAttribute("aria-disabled", String(!on));
  return control;
}

/** @type {WeakMap<Element, number>} */
const settling = new WeakMap();

/** What has just appeared under a descending thumb ignores it. @param {HTMLElement} element */
export function settle(element) {
  element.classList.add("settling");
  clearTimeout(settling.get(element));
  settling.set(
    element,
    setTimeout(() => element.classList.remove("settling"), SETTLING),
  );
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Build an element's children again if the facts that they show have changed, and say whether they had.
 * @param {HTMLElement} element @param {unknown} facts @param {() => Child[]} build
 */
export function redraw(element, facts, build) {
  const json = JSON.stringify(facts);
  if (drawnFrom.get(element) === json) return false;
  drawnFrom.set(element, json);
  const focused = element.contains(document.activeElement) && /** @type {HTMLElement} */ (document.activeElement);
  fill(element, present(build()));
  if (focused && !focused.isConnected) {
    const twin = element.querySelector(`[data-key="${focused.dataset.key}"]`) || element.closest("[tabindex]");
    if (twin) /** @type {HTMLElement} */ (twin).focus({ preventScroll: true });
  }
  return true;
}
