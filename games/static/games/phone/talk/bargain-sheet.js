// One sheet for everything between two players: their open offer, the offers that fit this moment, and paying.

import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext, isolated } from "../../shared/text.js";
import { button, iconButton, playerButtons, settleIfNew } from "../parts/controls.js";
import { warning } from "../parts/pieces.js";
import { openSheet } from "../parts/sheet.js";
import { currentView, myself, playerAt, playersAt } from "../state.js";
import { acceptButton, closeButton, mayBargain, notNow, openOffers, propose, worded } from "./bargains.js";
import { openComposer } from "./composer.js";
import { newPayment, sumsToPay } from "./payments.js";
import { hasRecord, wordInFull } from "./word.js";

/** @typedef {import("../../shared/types.js").Suggestion} Suggestion */
/**
 * `amounts` holds the sums that the player has changed, by suggestion.
 * @typedef {{by: number, to: number, amounts: Record<string, number>, payment: import("./payments.js").Payment}} Form
 */

/** @param {View} view @param {number} seat */
const isInPlay = (view, seat) => view.status === "playing" && view.players.some((it) => it.seat === seat && it.dealt_in && !it.left);

/** Those with whom the seat on show can bargain. @param {View} view */
export function partners(view) {
  const seat = view.me && view.me.seat;
  return seat !== null && isInPlay(view, seat) ? view.players.filter((it) => it.seat !== seat && isInPlay(view, it.seat)) : [];
}

/** @param {Suggestion} suggestion */
const keyOf = ({ give, get }) => `${give.kind}-${get.kind}`;

/** @param {View} view @param {Form} form */
const offerBetween = (view, { by, to }) => openOffers(view).find((it) => [it.by, it.to].every((seat) => seat === by || seat === to));

/** @param {Form} form @param {Suggestion} suggestion @param {{amount: number, seat?: number}} chosen */
function send({ by, to }, { give, get, most }, { amount, seat }) {
  const filled = (/** @type {Suggestion["give"]} */ pledge) => ({
    ...pledge,
    ...(most && pledge.amount ? { amount } : {}),
    ...(pledge.kind === "leave_out" && seat !== undefined ? { seat } : {}),
  });
  return propose(by, { to, give: filled(give), get: filled(get) });
}

/** A sentence that one tap offers. One that leaves somebody out asks whom. @param {View} view @param {Form} form @param {Suggestion} suggestion */
function sentence(view, form, suggestion) {
  const { give, get, text, most } = suggestion;
  const key = keyOf(suggestion);
  const amount = Math.min(form.amounts[key] || give.amount || get.amount || 0, most || Infinity);
  const others = playersAt(view, suggestion.others).filter(({ seat }) => seat !== form.to);
  if (suggestion.others.length && !others.length) return null;
  const only = others.length === 1 ? others[0] : null;
  const askWhom = () =>
    openSheet(gettext("Leave out whom?"), () => playerButtons(others, ({ seat }) => send(form, suggestion, { amount, seat })));
  const action = others.length > 1 ? askWhom : () => send(form, suggestion, { amount, seat: only ? only.seat : undefined });
  const step = (/** @type {number} */ by) => () => (form.amounts[key] = amount + by);
  return h(
    "li.row",
    { key },
    button(".option.sentence", { key, action }, worded(text, { amount, name: only ? isolated(only.name) : "" })),
    Number(most) > 1 && [
      iconButton("minus", gettext("$1 less"), { key: `less-${key}`, enabled: amount > 1, action: step(-1) }),
      iconButton("plus", gettext("$1 more"), { key: `more-${key}`, enabled: amount !== most, action: step(1) }),
    ],
  );
}

/** A list with new keys is a new element, which ignores a tap that was meant for the old one. @param {string[]} keys @param {Child} rows */
const list = (keys, rows) => h("ul.rows", { key: String(keys), "data-one-tap": true, drawn: settleIfNew }, rows);

/** Counter-offers, or else a standoff's demands, or else the suggestions of the seat on show. @param {View} view @param {Form} form */
function sentences(view, form) {
  const { by, to } = form;
  const suggest = (/** @type {Suggestion[]} */ fitting) => list(fitting.map(keyOf), fitting.map((it) => sentence(view, form, it)));
  const offer = offerBetween(view, form);
  if (offer && offer.to === by && offer.counters.length) return suggest(offer.counters);
  const demands = view.standoff ? view.standoff.demands.filter((it) => it.by.includes(by) && it.to === to) : [];
  const rows = demands.map((it, at) => h("li.row", button(".option.sentence", { key: `demand-${at}`, action: () => propose(by, it) }, it.text)));
  if (demands.length) return list(demands.map(({ text }) => text), rows);
  return suggest(view.me && view.me.seat === by ? view.me.suggestions.filter((it) => it.to.includes(to)) : []);
}

/** It stays open until a counter-offer has been sent. @param {import("./bargains.js").Bargain} offer @param {number} seat */
const standingOffer = (offer, seat) =>
  h(
    "div.offer.on-teal",
    { key: `offer-${offer.id}`, drawn: settleIfNew },
    h("p", offer.text),
    warning(offer.problem),
    h("div.side-by-side", offer.to === seat && acceptButton(offer), closeButton(offer, seat)),
  );

/** @param {View} view @param {Form} form */
function offering(view, form) {
  const { by, to } = form;
  if (view.me && view.me.seat === by && !view.me.offers_left) return h("p", gettext("You have no offers left in this heist."));
  if (!mayBargain(view, by, to)) return notNow();
  return [sentences(view, form), button(".button.wide.small", { key: "compose", action: () => openComposer(by, to) }, gettext("Another bargain…"))];
}

/** @param {View} view @param {Form} form */
function body(view, form) {
  const partner = playerAt(view, form.to);
  const offer = offerBetween(view, form);
  return [
    h("div", badge(partner), hasRecord(partner.word) && h("p.helptext", wordInFull(partner.word))),
    offer && standingOffer(offer, form.by),
    offering(view, form),
    view.me && view.me.seat === form.by && sumsToPay(view, form.payment),
  ];
}

/** @param {number} by A seat on this phone. @param {number} to */
export function openBargain(by, to) {
  const form = { by, to, amounts: {}, payment: newPayment(playerAt(currentView(), to)) };
  openSheet(gettext("Make an offer"), body, { form, applies: (view) => isInPlay(view, by) && isInPlay(view, to) });
}

export function openPartners() {
  openSheet(gettext("With whom?"), (view) => playerButtons(partners(view), ({ seat }) => openBargain(myself(view).seat, seat)));
}
