// Offers, handshakes and payments. The newest is drawn large, and those that still run hang beside the stage as tickets.

import { until } from "../shared/clock.js";
import { h } from "../shared/render.js";
import { conditionWords, demandOf, quoted } from "../shared/terms.js";
import { dollars, gettext } from "../shared/text.js";
import { fit, fitPicture } from "./fit.js";
import { figure, lootCard, face, playersIn, prop, stamp } from "./pieces.js";
import { book, redrawAfter } from "./state.js";

/** @typedef {import("../shared/types.js").ShownBargain} Bargain */
/** What two players are doing in the middle of the stage. @typedef {{picture: import("../shared/render.js").Tree, bargain?: Bargain, aside?: Beat}} Meeting */

const MOST_TICKETS = 4;
const EACH_OFFER = 5000;

/** Each player, with what they give and what has come of it. @param {Bargain} bargain @param {View} view */
export function sidesOf({ sides }, view) {
  const players = playersIn(view, sides.map((side) => side.seat));
  return players.map((player) => ({ player, ...sides[Number(player.seat !== sides[0].seat)] }));
}

/** Two players who face each other. @param {string} kind @param {string} title @param {{player: Player, text?: string}[]} sides @param {Child} between */
function facing(kind, title, sides, between) {
  const [first, second] = sides.map(({ player, text }) => h("div.side", figure(player), text && fit("div.terms", h("p", text))));
  return h("div#meeting", { key: `${kind} ${sides.map((it) => it.text)}`, class: kind }, first, h("div.between", fit("div.title", h("h3.banner", title)), between), second);
}

/** @param {Bargain} bargain @param {View} view */
export function bargainPicture(bargain, view) {
  const sides = sidesOf(bargain, view);
  if (bargain.state !== "open") return facing("handshake", gettext("It's a deal!"), sides, prop("handshake"));
  const asked = h("span.asked.display", { "aria-hidden": true }, "?");
  const demand = demandOf(view, bargain);
  if (!demand) return facing("offer", gettext("An offer"), sides, asked);
  const threat = sides.map(({ player }) => ({ player, text: player.seat === bargain.by ? quoted(demand.text) : "" }));
  return facing("threat", gettext("A threat"), threat, asked);
}

/** @param {string} title @param {import("../shared/types.js").CashChanged} received @param {View} view */
export function paymentPicture(title, { seat, other, amount }, view) {
  const sides = playersIn(view, other === null ? [seat] : [other, seat]).map((player) => ({ player }));
  return facing("payment", title, sides, h("span.note.display", dollars(amount)));
}

/** @param {Beat} aside @param {View} view @returns {?Meeting} */
function asideMeeting(aside, view) {
  const { event, seats, headline } = aside;
  const kind = aside.aside && aside.aside.kind;
  const bargain = view.bargains.find((it) => it.id === aside.bargain);
  if (bargain && kind === "handshake") return { aside, bargain, picture: bargainPicture(bargain, view) };
  if (bargain && kind === "kept") {
    const sides = sidesOf(bargain, view).map((side) => (side.seat === seats[0] ? side : { player: side.player }));
    return { aside, bargain, picture: facing("kept", headline || "", sides, prop("handshake")) };
  }
  const picture = kind === "payment" && event.kind === "cash_changed" && paymentPicture(aside.text, event, view);
  return picture ? { aside, picture } : null;
}

/**
 * What has just happened between two players, until somebody makes a new offer. Open offers take turns, starting with the newest.
 * @param {Frame} frame @returns {?Meeting}
 */
export function meetingIn({ view, asides }) {
  const offers = view.bargains.filter((it) => it.state === "open").reverse();
  const made = view.story.filter((it) => offers.length && it.bargain === offers[0].id).pop();
  const since = asides.filter((aside) => !made || aside.n > made.n);
  const happened = since.map((aside) => asideMeeting(aside, view)).filter(Boolean).pop();
  if (happened || !offers.length) return happened || null;
  const age = made ? Math.max(0, -until(made.at)) : 0;
  if (offers.length > 1) redrawAfter(EACH_OFFER - (age % EACH_OFFER));
  const bargain = offers[Math.floor(age / EACH_OFFER) % offers.length];
  return { bargain, picture: bargainPicture(bargain, view) };
}

/** @param {{player: Player, text: string, fate?: ?string}} side */
function promise({ player, text, fate }) {
  const judged = (fate === "kept" && stamp(gettext("Kept"), true)) || (fate === "broken" && stamp(gettext("Broken"), false));
  return h("p", face(player), h("span", fate === "lapsed" ? h("s", text) : text), judged);
}

/** @param {Bargain} bargain @param {View} view */
export function ticket(bargain, view) {
  const lines = sidesOf(bargain, view).map(promise);
  const sign = bargain.state === "open" ? h("span.sign.display", gettext("Offer")) : h("span.sign", prop("handshake"), h("span.visually-hidden", gettext("It's a deal!")));
  return h("li.ticket", { key: bargain.id, class: bargain.state }, sign, h("div", lines));
}

/** Whether one side of a bargain is still to be given. @param {Bargain["sides"][0]} side */
export const isPending = ({ fate }) => !fate || fate === "pending";

/** The bargains that are open or agreed, oldest first. @param {View} view */
export const running = ({ bargains }) => bargains.filter((it) => it.state === "open" || it.state === "agreed");

/** Bargains and conditions that are still to be settled, and loot that is known before the getaway. @param {View} view @param {boolean} termsOnly Leaves out the bargains, since a lesson needs their room. */
export function tickets(view, termsOnly) {
  const rolled = view.die !== null || view.pursuit_card !== null;
  const bargains = (termsOnly ? [] : running(view)).filter((it) => !rolled || it.sides.some(isPending)).slice(-MOST_TICKETS);
  const promised = view.outcome ? [] : (view.draft && !view.team.length ? view.draft : view).conditions;
  const conditions = promised.map((condition) =>
    playersIn(view, [condition.seat]).map((player) => h("li.ticket.condition", promise({ player, text: conditionWords(condition, book) }))),
  );
  const loot = !view.outcome && view.loot.length && h("li#loot.ticket", h("span.sign.display", gettext("The loot")), [...view.loot].reverse().map(lootCard));
  const any = loot || bargains.length || conditions.length;
  return any && fitPicture("div#tickets", h("ul", loot, bargains.map((bargain) => ticket(bargain, view)), conditions));
}
