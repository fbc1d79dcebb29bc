// Claims, places and conditions in a few words, the same on every screen.

import { gettext } from "./text.js";

/** @typedef {import("./rules.js").RuleBook} RuleBook */

/** @param {number} place From 1. */
export const pickName = (place) => gettext("pick %(place)s", { place });

/** The picks or shares of the locked team, or else of the Boss's draft. @param {View} view @returns {{seat: number, share: ?number}[]} */
export function placesOf({ places, draft }) {
  if (places.length || !draft) return places;
  return draft.team.map((seat, at) => ({ seat, share: draft.shares && draft.shares[at] }));
}

/** @param {string} words */
export const quoted = (words) => gettext("“%(claim)s”", { claim: words });

/** The standoff's demand that this offer makes, whose words have the threat. @param {View} view @param {View["bargains"][0]} offer */
export function demandOf({ standoff }, { by, to, give, get }) {
  const terms = JSON.stringify([to, give, get]);
  return standoff && standoff.demands.find((it) => it.by.includes(by) && JSON.stringify([it.to, it.give, it.get]) === terms);
}

/** What a claim says besides a role. @param {import("./types.js").Claim} claim */
export function claimTerms({ best_loot, pick, share }) {
  return [
    best_loot !== null && gettext("best card $%(sum)s", { sum: best_loot }),
    pick !== null && pickName(pick),
    share !== null && gettext("for $%(sum)s", { sum: share }),
  ].filter(Boolean);
}

/** @param {string} name @param {RuleBook} book */
export const featWords = (name, book) => (book.rules.feats.find((it) => it.feat === name) || { text: "" }).text;

/** @param {import("./types.js").Condition} condition @param {RuleBook} book */
export const conditionWords = (condition, book) =>
  // Translators: a promise, such as "Pick 2 if they stop the Cop". "Pick" is a noun: a place in the order.
  gettext("Pick %(place)s %(feat)s", { place: condition.pick, feat: featWords(condition.if, book) });
