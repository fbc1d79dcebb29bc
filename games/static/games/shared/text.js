// Translation, by the catalogue that Django serves as a classic script.

const catalog = /** @type {any} */ (window).django;

/** @typedef {Record<string, string|number>} Blanks */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name as it goes into a sentence or a list. Unless it is fenced off, a right-to-left one reorders the words round it. @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) && !name.includes("\u2068") ? `\u2068${name}\u2069` : name);

/** @param {string} sentence @param {Blanks} blanks @returns {string} */
function fill(sentence, blanks) {
  const safe = Object.entries(blanks).map(([blank, value]) => ({ [blank]: isolated(String(value)) }));
  return catalog.interpolate(sentence, Object.assign({}, ...safe), true);
}

/** @param {string} message @param {Blanks} [blanks] Fills each `%(name)s`. @returns {string} */
export function gettext(message, blanks) {
  return fill(catalog.gettext(message), blanks || {});
}

/** @param {string} one @param {string} many @param {number} count @param {Blanks} [blanks] @returns {string} */
export function ngettext(one, many, count, blanks) {
  return fill(catalog.ngettext(one, many, count), { count, ...blanks });
}

/** @param {number} sum */
export function dollars(sum) {
  return gettext("$%(sum)s", { sum });
}

/** A gain or a loss, with its sign. @param {number} amount */
export function signed(amount) {
  const sum = dollars(Math.abs(amount));
  if (!amount) return sum;
  return amount > 0 ? gettext("+%(sum)s", { sum }) : gettext("−%(sum)s", { sum });
}
