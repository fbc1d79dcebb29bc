// Finding things in the page, and its art.

import { STATIC } from "./static.js";

export const ART = `${STATIC}heist/art/`;

/** An element that the page is known to have. @param {string} selector @param {ParentNode} [root] */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}
