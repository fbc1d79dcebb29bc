// Deals and players in a few words.

import { icon, make } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/text.js";
import { book } from "../table.js";

/** @param {number} place From 1. */
export const pickName = (place) => gettext("pick %(place)s", { place });

/** @param {?import("../../shared/types.js").Claim} claim */
export function claimText(claim) {
  if (!claim) return "";
  const words = [
    book.title(claim.role),
    claim.best_loot !== null && gettext("best card $%(sum)s", { sum: claim.best_loot }),
    claim.pick !== null && pickName(claim.pick),
    claim.share !== null && gettext("for $%(sum)s", { sum: claim.share }),
  ].filter(Boolean);
  return words.length ? gettext("“%(claim)s”", { claim: words.join(", ") }) : "";
}

/** @param {string} name */
export const featText = (name) => (book.rules.feats.find((it) => it.feat === name) || { text: "" }).text;

/** @param {import("../../shared/types.js").Condition} condition */
export const conditionText = (condition) =>
  gettext("Pick %(place)s %(feat)s", { place: condition.pick, feat: featText(condition.if) });

/** @param {number} count */
export const playersNeeded = (count) =>
  ngettext("%(count)s more player is needed.", "%(count)s more players are needed.", count);

/** A symbol that a screen reader can say. @param {string} symbol @param {string} meaning */
export const sign = (symbol, meaning) => make("span", "sign", icon(symbol), make("span", "visually-hidden", meaning));
