// Small things that several scenes show.

import { claimTerms, quoted } from "../../shared/deals.js";
import { ART } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, ngettext } from "../../shared/text.js";
import { state } from "../state.js";

/** @param {?import("../../shared/types.js").Claim} claim */
export function claimText(claim) {
  const words = claim ? [state.book.title(claim.role), ...claimTerms(claim)].filter(Boolean) : [];
  return words.length ? quoted(words.join(", ")) : "";
}

/** @param {number} count */
export const playersNeeded = (count) =>
  ngettext("%(count)s more player is needed.", "%(count)s more players are needed.", count);

/** A symbol that a screen reader can say. @param {string} symbol @param {string} meaning */
export const sign = (symbol, meaning) => h("span.sign", icon(symbol), h("span.visually-hidden", meaning));

/** A drawing that says nothing the text does not. @param {string} name Under the art folder. */
export const picture = (name, className = "") => h("img", { key: name, class: className, src: `${ART}${name}.svg`, alt: "" });

/** Loot cards, best first. @param {number[]} values In rising order. */
export const banknotes = (values) => [...values].reverse().map((value) => h("span.note", dollars(value)));

/** A role that is face up. @param {string} role */
export const roleTag = (role) => h("span.tag.face-up", { class: role }, icon(`role-${role}`), state.book.title(role));
