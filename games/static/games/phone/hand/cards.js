// The role cards' art. It is all fetched at the start, since a later request for one card would show whose it is.

import { find, make } from "../../shared/dom.js";
import { book } from "../table.js";

const { content } = /** @type {HTMLTemplateElement} */ (find("#card-art"));
const art = document.importNode(content, true);

/** `place` names where the card is shown: each place has images of its own, made at the start. @param {string} role @param {"hand"|"stage"} place */
export function roleCard(role, place) {
  return make("span", "role-card", images[place][role], make("span", "role-card-title", book.title(role)));
}

/** @returns {Record<string, Node>} */
const copies = () => Object.assign({}, ...[...art.querySelectorAll("img")].map((it) => ({ [String(it.dataset.role)]: it.cloneNode() })));
const images = { hand: copies(), stage: copies() };
