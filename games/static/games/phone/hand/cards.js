// The role cards' art. All of it is fetched at the start, since a later request for one card would show whose it is.

import { find, make } from "../../shared/dom.js";
import { book } from "../table.js";

const { content } = /** @type {HTMLTemplateElement} */ (find("#card-art"));

/** A set of cards for one place on the page. Call it as the page loads; what it returns makes a role's card. */
export function packOfCards() {
  const images = new Map(
    [...document.importNode(content, true).querySelectorAll("img")].map((it) => [it.dataset.role, it]),
  );
  return (/** @type {string} */ role) =>
    make("span", "role-card", images.get(role) || "", make("span", "role-card-title", book.title(role)));
}
