// Deals and players in a few words.

import { claimTerms, conditionWords, featWords, pickName, quoted } from "../../shared/deals.js";
import { icon, make } from "../../shared/dom.js";
import { ngettext } from "../../shared/text.js";
import { book } from "../table.js";

export { pickName };

/** @param {?import("../../shared/types.js").Claim} claim */
export function claimText(claim) {
  const words = claim ? [book.title(claim.role), ...claimTerms(claim)].filter(Boolean) : [];
  return words.length ? quoted(words.join(", ")) : "";
}

/** @param {string} name */
export const featText = (name) => featWords(name, book);

/** @param {import("../../shared/types.js").Condition} condition */
export const conditionText = (condition) => conditionWords(condition, book);

/** @param {number} count */
export const playersNeeded = (count) =>
  ngettext("%(count)s more player is needed.", "%(count)s more players are needed.", count);

/** A symbol that a screen reader can say. @param {string} symbol @param {string} meaning */
export const sign = (symbol, meaning) => make("span", "sign", icon(symbol), make("span", "visually-hidden", meaning));
