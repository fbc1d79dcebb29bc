// One decision a turn: the three orders. They read the same on every phone, and only a peek shows which was given.

import { ApiError } from "../../shared/api.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { insist } from "../server.js";
import { state, update } from "../state.js";
import { countdown } from "./countdown.js";

/** @typedef {import("../../shared/types.js").View} View */
/** @typedef {import("../../shared/types.js").Me} Me */

const CONFIRMATION_LASTS = 5000;
let confirmationTimer = 0;

/** They come from the hand, not the view, or their going would give away that the heist is about to end. */
export const ordersOnOffer = () => (state.hand && !(state.beat && state.beat.summary) ? state.hand.orders : []);

/** @param {import("../../shared/types.js").Prompt} prompt */
export const offersOrders = (prompt) => prompt.first && ordersOnOffer().length > 0 && state.answeringByHand !== prompt.id;

/** The story may still be telling a heist that is over, and the server's own reason would give that away. @param {unknown} error */
function refused(error) {
  if (!(error instanceof ApiError && error.code === "turn_passed")) throw error;
  update({ changingOrder: false });
  throw new ApiError(error.status, { code: error.code, detail: gettext("It is too late to change your order.") });
}

/** @param {View} view @param {Me["order"]} order */
async function give({ me, prompt, turn }, order) {
  const byHand = order === "ask";
  if (!(byHand && me && me.order === "ask")) await insist("PUT", "order/", { order, turn }).catch(refused);
  if (state.hand) state.hand.order = order; // a hand that is waiting for the story would show the old order
  update({ changingOrder: false, justOrdered: !byHand, answeringByHand: byHand && prompt ? prompt.id : "" });
  clearTimeout(confirmationTimer);
  confirmationTimer = setTimeout(() => update({ justOrdered: false }), CONFIRMATION_LASTS);
}

/** @param {View} view */
function choices(view) {
  const choice = (/** @type {Me["orders"][0]} */ { order, label, help }) =>
    button(".option.order", { key: order, action: () => give(view, order) }, h("span.display", label), h("small", help));
  return h("div.orders", ordersOnOffer().map(choice));
}

/** @param {View} view */
export const firstWindow = (view) => [h("h2", gettext("Peek, then give your order")), countdown(view), choices(view)];

/** @param {View} view */
export function changeOrder(view) {
  const cancel = { key: "keep-order", action: () => update({ changingOrder: false }) };
  return [
    h("div.row", h("h2", gettext("Choose your order")), button(".button.small", cancel, gettext("Keep it"))),
    countdown(view),
    choices(view),
  ];
}

export const changeOrderButton = () =>
  ordersOnOffer().length &&
  button(".button.small.wide", { key: "change-order", action: () => update({ changingOrder: true }) }, gettext("Give or change my order"));
