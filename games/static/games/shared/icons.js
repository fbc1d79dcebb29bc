// Symbols and players' badges, the same on every screen.

import { faceUrl } from "./faces.js";
import { h } from "./render.js";
import { symbolUrl } from "./sprite.js";

/** A symbol from the sprite. @param {string} id */
export const icon = (id, className = "icon") =>
  h("svg", { class: className, "aria-hidden": true }, h("use", { href: symbolUrl(id) }));

/** @typedef {{name: string, mark: number, face?: ?string}} Named */

/** A player's face on their colour. A game from before there were faces has emblems instead. @param {Named} player */
export const mugshot = ({ mark, face }) =>
  face ? h("img.emblem.mugshot", { src: faceUrl(face), alt: "" }) : icon(`mark-${mark}`, "emblem");

/** A player's colour, face and name. @param {Named} player */
export function badge(player) {
  const { name, mark } = player;
  // The longest word's length lets a style sheet shrink a name that it would otherwise have to cut.
  const style = { "--letters": Math.max(...name.split(" ").map((word) => [...word].length)) };
  return h("span.player", { "data-mark": mark }, mugshot(player), h("bdi.player-name", { translate: "no", style }, name));
}
