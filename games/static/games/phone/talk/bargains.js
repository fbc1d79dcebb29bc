// Making, accepting and closing an offer, for any seat on this phone.

import { randomKey } from "../../shared/opening.js";
import { h } from "../../shared/render.js";
import { demandOf, quoted } from "../../shared/terms.js";
import { gettext, isolated } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { thenClose } from "../parts/sheet.js";
import { insistAs } from "../server.js";
import { currentView, playerAt, state } from "../state.js";

/** @typedef {View["bargains"][0]} Bargain */
/** @typedef {Bargain["give"]} Pledge */

/** None can be answered during a pause. @param {View} view */
export const openOffers = (view) => (view.paused ? [] : view.bargains.filter((it) => it.state === "open"));

/** Not during a pause or a scene, for instance. @param {View} view @param {...number} seats */
export const mayBargain = (view, ...seats) =>
  !view.paused && state.book.rules.pledges.length > 0 && seats.every((seat) => playerAt(view, seat).may_give.length);

export const notNow = () => h("p", gettext("You cannot make an offer just now."));

/** @param {number} by @param {{to: number, give: Partial<Pledge>, get: Partial<Pledge>}} terms */
export const propose = (by, { to, give, get }) =>
  thenClose(() => insistAs(by, "POST", "bargains/", { to, give, get, turn: currentView().turn }, { "Idempotency-Key": randomKey() }));

/** @param {Bargain} offer */
export function acceptButton({ id, to, accept, problem }) {
  const action = () => thenClose(() => insistAs(to, "PUT", `bargains/${id}/acceptance/`));
  return button(".button.primary.small", { key: "accept", enabled: !problem, action }, accept);
}

/** @param {Bargain} offer @param {number} seat Whoever refuses or withdraws it. */
export function closeButton({ id, by }, seat) {
  const action = () => insistAs(seat, "DELETE", `bargains/${id}/`);
  if (seat === by) return button(".button.small", { key: "withdraw", action }, gettext("Withdraw"));
  return button(".button.small", { key: "refuse", action }, gettext("Refuse"));
}

/**
 * The server's sentence for an offer, with its blanks filled. A blank that is still to be chosen is left as dots.
 * @param {string} text @param {{amount?: ?number, name?: string}} [chosen]
 */
export const worded = (text, chosen = {}) =>
  text.replace(/{(amount|name)}/g, (_blank, /** @type {"amount"|"name"} */ name) => String(chosen[name] || "…"));

/** @param {View} view @param {Pledge} pledge @param {"give"|"get"} side */
function pledgeWords(view, { kind, amount, seat }, side) {
  const words = state.book.rules.pledges.find((it) => it.kind === kind);
  const third = playerAt(view, seat);
  return words ? worded(words[side], { amount, name: third && isolated(third.name) }) : "";
}

/** An open offer as its maker would say it. A standoff's demand keeps its threat. @param {View} view @param {Bargain} offer */
export function spoken(view, offer) {
  const { give, get } = offer;
  const demand = demandOf(view, offer);
  if (demand) return quoted(demand.text);
  // Translators: an offer, as two whole sentences: "Cut me in for $2. I lie low."
  return gettext("“%(wants)s. %(gives)s.”", { wants: pledgeWords(view, get, "get"), gives: pledgeWords(view, give, "give") });
}
