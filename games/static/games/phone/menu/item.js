import { icon, make } from "../../shared/dom.js";
import { button } from "../parts/controls.js";

/**
 * One line of a menu.
 *
 * @param {string} key
 *
 * @param {string} symbol
 *
 * @param {string} label
 *
 * @param {() => unknown} action
 */
export const item = (key, symbol, label, action) =>
  button(key, "item", [icon(symbol), make("span", "", label)], action);
