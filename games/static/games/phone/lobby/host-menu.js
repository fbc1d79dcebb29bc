// What a host may choose from: presets, settings and bots, all worded by the server.

import { call } from "../../shared/api.js";
import { seated } from "../table.js";

/**
 * @typedef {{name: string, title: string, description: string, turns: number,
 *   settings: import("../../shared/types.js").Settings}} Preset
 * @typedef {{name: string, title: string, help: string, control: "switch"|"choice"|"number"|"text"|"order",
 *   choices: {value: any, title: string}[], editions: string[]}} Setting
 * @typedef {{presets: Preset[], settings: Setting[],
 *   characters: {character: string, title: string, description: string}[]}} Menu
 */

/** By the number of players. @type {Map<number, Promise<Menu>>} */
const menus = new Map();

/** @param {import("../../shared/types.js").View} view */
export function hostMenu(view) {
  const players = seated(view).length;
  const menu = menus.get(players) || call("GET", `menu/?players=${players}`);
  menus.set(players, menu);
  menu.catch(() => menus.delete(players));
  return /** @type {Promise<Menu>} */ (menu);
}
