// Buttons that are safe under a thumb. They ignore a tap that was meant for what was there before, and a second tap.

import { ApiError } from "../../shared/api.js";
import { badge, icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { update } from "../state.js";

/** @typedef {import("../../shared/render.js").Props} Props */
/** @typedef {() => unknown} Action */

const SETTLING = 400;
const COMPLAINT_LASTS = 6000;

let complaintTimer = 0;

/** Show a refusal for a few seconds, or with "" take it away. @param {string} complaint */
export function complain(complaint) {
  update({ complaint });
  clearTimeout(complaintTimer);
  if (complaint) complaintTimer = setTimeout(() => complain(""), COMPLAINT_LASTS);
}

/**
 * Run what a tap asks for, and draw the page again. Until the server has replied, the controls in the same
 * `data-one-tap` group do nothing.
 * @param {Event} event @param {Action} action
 */
export async function attempt(event, action) {
  const control = /** @type {Element} */ (event.currentTarget);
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
    update();
  }
}

/**
 * `key` also becomes `data-key`. A button with `enabled: false` can still hold the focus, which `disabled` would drop.
 * @param {string} selector Its id and classes.
 * @param {Props & {action: Action, key?: string, enabled?: boolean, pressed?: boolean}} props
 * @param {...Child} label
 */
export function button(selector, { action, enabled, pressed, ...props }, ...label) {
  const attributes = {
    type: "button",
    "data-key": props.key,
    "aria-disabled": enabled === false || null,
    "aria-pressed": pressed,
    onclick: (/** @type {Event} */ event) => attempt(event, action),
  };
  return h(`button${selector}`, { ...attributes, ...props }, label);
}

/** @param {string} symbol @param {string} label @param {Parameters<button>[1]} props */
export const iconButton = (symbol, label, props) => button(".button.square", { ...props, "aria-label": label }, icon(symbol));

/** One line of a menu. @param {string} key @param {string} symbol @param {string} label @param {Action} action */
export const menuItem = (key, symbol, label, action) => button(".item", { key, action }, icon(symbol), h("span", label));

/**
 * A button for each of these players.
 * @template {{seat: number, name: string, mark: number}} Player
 * @param {Player[]} players @param {(player: Player) => unknown} choose
 */
export const playerButtons = (players, choose) =>
  h(
    "div.pairs",
    players.map((it) => button(".chip", { key: `seat-${it.seat}`, action: () => choose(it) }, badge(it))),
  );

/** @type {WeakMap<Element, number>} */
const settling = new WeakMap();

/** Make an element ignore taps for a moment, since a thumb may already be coming down. @param {Element} element */
export function settle(element) {
  element.classList.add("settling");
  clearTimeout(settling.get(element));
  const timer = setTimeout(() => element.classList.remove("settling"), SETTLING);
  settling.set(element, timer);
}

/** The `drawn` of anything with buttons that can appear unasked. @param {Element} element @param {boolean} isNew */
export const settleIfNew = (element, isNew) => isNew && settle(element);
