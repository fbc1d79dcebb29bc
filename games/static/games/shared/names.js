// Keeps the names in a sentence from a browser that translates the page.

import { h } from "./render.js";

/** @param {string} name */
const literal = (name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Longer names are tried first, since one name may begin with another. @param {string} sentence @param {string[]} names */
export function marking(sentence, names) {
  const anyName = [...names].sort((one, other) => other.length - one.length).map(literal).join("|");
  // The character before a name is captured, because iOS 15 cannot look behind.
  const parts = sentence.split(new RegExp(`(^|[^\\p{L}\\p{N}])(${anyName})(?![\\p{L}\\p{N}])`, "u"));
  return parts.map((part, at) => (at % 3 === 2 ? h("bdi", { translate: "no" }, part) : part));
}
