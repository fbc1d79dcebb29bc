// Symbols and players' badges, the same on every screen.

import { h } from "./render.js";
import { symbolUrl } from "./sprite.js";

/** A symbol from the sprite. @param {string} id */
export const icon = (id, className = "icon") =>
  h("svg", { class: className, "aria-hidden": true }, h("use", { href: symbolUrl(id) }));

/** A player's colour, emblem and name. @param {{name: string, mark: number}} player */
export function badge({ name, mark }) {
  // The longest word's length lets a style sheet shrink a name that it would otherwise have to cut.
  const style = { "--letters": Math.max(...name.split(" ").map((word) => [...word].length)) };
  return h("span.player", { "data-mark": mark }, icon(`mark-${mark}`, "emblem"), h("bdi.player-name", { translate: "no", style }, name));
}
