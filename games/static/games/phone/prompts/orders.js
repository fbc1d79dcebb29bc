// One decision a turn: the three orders. They read the same on every phone, and only a peek shows which was given.

import { ApiError } from "../../shared/api.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { announce } from "../parts/announcer.js";
import { button, complain } from "../parts/controls.js";
import { warning } from "../parts/pieces.js";
import { tip } from "../parts/tips.js";
import { insist } from "../server.js";
import { handOver } from "../sharing/hand-over.js";
import { isShared } from "../sharing/seats.js";
import { currentView, myself, state, update } from "../state.js";
import { countdown } from "./countdown.js";

/** @typedef {import("../../shared/types.js").Me} Me */

/** The first window in which a seat chose to be asked each time, and so sees that window's own two buttons. */
const BY_HAND = "heist.answering-by-hand";
const CONFIRMATION_LASTS = 5000;
let confirmationTimer = 0;

/** Whether the story has reached the point after which an order can change nothing. @param {View} view */
const isOver = ({ outcome, settings }) =>
  Boolean((state.beat && state.beat.summary) || (outcome && outcome !== "success" && !settings.late_reveals));

/** They come from the hand, not the view, or their going would give away that the heist is about to end. */
export const ordersOnOffer = () => (state.hand && !isOver(currentView()) ? state.hand.orders : []);

/** @param {import("../../shared/types.js").Prompt} prompt */
const windowKey = (prompt) => `${currentView().game} ${myself(currentView()).seat} ${prompt.id}`;

/** A first window offers the orders, unless it is a standoff, which is its own question. @param {import("../../shared/types.js").Prompt} prompt */
export const offersOrders = (prompt) =>
  prompt.first && !currentView().standoff && ordersOnOffer().length > 0 && localStorage.getItem(BY_HAND) !== windowKey(prompt);

export const ordersQuestion = () => gettext("Peek, then give your order");

/**
 * Whether the order came in time for the moment on show. One for a heist that is over is told as any other late one,
 * since the story may not have reached that ending.
 * @param {View} view @param {Me["order"]} order
 */
async function send({ prompt, turn }, order) {
  try {
    await insist("PUT", "order/", { order, turn });
  } catch (error) {
    if (error instanceof ApiError && error.code === "turn_passed") return false;
    throw error;
  }
  const now = state.view;
  // Going back to `ask` leaves standing the answer that an order has given to the open window.
  if (order === "ask" && now && now.me && now.question && now.question.window && !now.prompt) return false;
  return Boolean(prompt) || !(now && now.orders_late);
}

/** The words depend on the moment, and not on the card. @param {boolean} byHand @param {boolean} late */
function confirmation(byHand, late) {
  if (late) return gettext("Too late for this moment. Your order counts for the rest of this heist.");
  return byHand ? "" : gettext("Order given. You can put your phone down.");
}

/** @param {View} view @param {Me["order"]} order */
async function give(view, order) {
  const { prompt } = view;
  const byHand = order === "ask";
  if (byHand && prompt) localStorage.setItem(BY_HAND, windowKey(prompt));
  const unchanged = byHand && state.hand && state.hand.order === "ask";
  const late = !unchanged && !(await send(view, order));
  if (!state.view || !state.view.me) return; // a shared phone has gone back to the table
  // A hand that is waiting for the story would show the old order.
  if (state.hand && state.hand.turn === view.turn) state.hand.order = order;
  const orderNews = confirmation(byHand, late);
  if (isShared() && !(byHand && prompt)) {
    handOver();
    return late && complain(orderNews);
  }
  update({ changingOrder: false, orderNews });
  if (orderNews) announce(orderNews);
  clearTimeout(confirmationTimer);
  confirmationTimer = setTimeout(() => update({ orderNews: "" }), CONFIRMATION_LASTS);
}

/** A warning stands on the button, since a second question would show a neighbour which was tapped. @param {View} view */
function choices(view) {
  const choice = (/** @type {Me["orders"][0]} */ { order, label, help, warning: risk }) =>
    button(".option.order", { key: order, action: () => give(view, order) }, h("span.display", label), warning(risk) || h("small", help));
  return h("div.orders", ordersOnOffer().map(choice));
}

/** @param {View} view */
export const firstWindow = (view) => [h("h2", ordersQuestion()), tip("sides", view), countdown(view), choices(view)];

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
