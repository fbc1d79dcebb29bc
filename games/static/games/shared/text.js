// Translation, by the catalogue that Django serves as a classic script.

const catalog = /** @type {any} */ (window).django;

/** @typedef {Record<string, string|number>} Blanks */

/** @param {string} message @param {Blanks} [blanks] Fills each `%(name)s`. @returns {string} */
export function gettext(message, blanks) {
  return catalog.interpolate(catalog.gettext(message), blanks || {}, true);
}

/** @param {string} one @param {string} many @param {number} count @param {Blanks} [blanks] @returns {string} */
export function ngettext(one, many, count, blanks) {
  return catalog.interpolate(catalog.ngettext(one, many, count), { count, ...blanks }, true);
}

/** @param {number} sum */
export function dollars(sum) {
  return gettext("$%(sum)s", { sum });
}
