// Open offers to and from the seats on this phone. They are public, so a shared phone answers them with no hand-over.

import { h } from "../../shared/render.js";
import { gettext, ngettext } from "../../shared/text.js";
import { button, settleIfNew } from "../parts/controls.js";
import { warning } from "../parts/pieces.js";
import { tip } from "../parts/tips.js";
import { isShared, seatsHere } from "../sharing/seats.js";
import { playerAt, state, update } from "../state.js";
import { openBargain } from "./bargain-sheet.js";
import { acceptButton, closeButton, openOffers, spoken } from "./bargains.js";

/** @typedef {import("./bargains.js").Bargain} Bargain */

/** @param {number} seat */
const isHere = (seat) => seatsHere().some((it) => it.seat === seat);

/** Oldest first. A bot answers for a seat that it holds. @param {View} view */
export const offersToAnswer = (view) => openOffers(view).filter(({ to }) => isHere(to) && !playerAt(view, to).stand_in);

/** @param {View} view @param {Bargain} offer */
function heading(view, { by, to }) {
  const names = { name: playerAt(view, by).name, other: playerAt(view, to).name };
  return isShared() ? gettext("%(name)s to %(other)s:", names) : gettext("%(name)s offers:", names);
}

/**
 * One offer shows at a time, so that the question stays in view. New terms are a new element, which ignores a tap that
 * was meant for the old ones.
 * @param {View} view
 */
export function incomingOffer(view) {
  const offers = offersToAnswer(view);
  if (!offers.length) return null;
  const at = Math.max(0, offers.findIndex(({ id }) => id === state.offerOnShow));
  const offer = offers[at];
  const next = { key: "next-offer", action: () => update({ offerOnShow: offers[(at + 1) % offers.length].id }) };
  const counter = { key: "counter", action: () => openBargain(offer.to, offer.by) };
  return h(
    "div.offer.on-teal",
    { key: `offer-${offer.id}`, "data-one-tap": true, drawn: settleIfNew },
    h(
      "div.row",
      h("p", h("b", heading(view, offer)), " ", spoken(view, offer)),
      offers.length > 1 && button(".button.small", next, ngettext("%(count)s more", "%(count)s more", offers.length - 1)),
    ),
    warning(offer.problem) || tip("offer", view),
    h("div.side-by-side", acceptButton(offer), closeButton(offer, offer.to), button(".button.small", counter, gettext("Counter"))),
  );
}

/** The latest offer of the seat on show. @param {View} view */
export function outgoingOffer(view) {
  const offer = openOffers(view).filter(({ by }) => view.me && by === view.me.seat).pop();
  if (!offer) return null;
  return h(
    "div.strip.on-teal",
    { key: `offer-${offer.id}`, drawn: settleIfNew },
    h("p", gettext("Your offer is with %(name)s.", { name: playerAt(view, offer.to).name })),
    closeButton(offer, offer.by),
  );
}
