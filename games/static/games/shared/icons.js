// Symbols and players' badges, the same on every screen.

import { h } from "./render.js";
import { symbolUrl } from "./sprite.js";

/** A symbol from the sprite. @param {string} id */
export const icon = (id, className = "icon") =>
  h("svg", { class: className, "aria-hidden": true }, h("use", { href: symbolUrl(id) }));

/** A player's colour, emblem and name. @param {{name: string, mark: number}} player */
export const badge = ({ name, mark }) =>
  h("span.player", { "data-mark": mark }, icon(`mark-${mark}`, "emblem"), h("bdi.player-name", { translate: "no" }, name));
