// The role cards' art. All of it is fetched at the start, since a later request for one card would show whose it is.

import { ART } from "../../shared/dom.js";
import { h } from "../../shared/render.js";
import { roles } from "../context.js";
import { state } from "../state.js";

/**
 * A set of cards for one place on the page. Call it as the page loads; what it returns draws a role's card.
 * It moves the loaded image into the page, because a browser may ask the server again for a new one.
 */
export function packOfCards() {
  const load = (/** @type {string} */ role) => Object.assign(new Image(), { src: `${ART}cards/${role}.svg`, alt: "" });
  const images = new Map(roles.map((role) => [role, load(role)]));
  return (/** @type {string} */ role) =>
    h(
      "span.role-card",
      { key: role, drawn: (card, isNew) => isNew && card.prepend(images.get(role) || "") },
      h("span.role-card-title", state.book.title(role)),
    );
}
