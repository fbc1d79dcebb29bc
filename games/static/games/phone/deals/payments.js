// Paying another player: Pay, a name, a sum.

import { ApiError } from "../../shared/api.js";
import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, gettext } from "../../shared/text.js";
import { button, playerButtons } from "../parts/controls.js";
import { closeSheet, openSheet, thenClose } from "../parts/sheet.js";
import { insist } from "../server.js";
import { playersAt } from "../state.js";

/** @typedef {import("../../shared/types.js").View} View */
/**
 * One key serves for as long as the sheet is open, so that no tap after a lost reply can pay twice.
 * @typedef {object} Payment
 * @property {import("../../shared/types.js").Player} payee
 * @property {string} key
 * @property {number[]} tried Every sum that has been sent with the key.
 */

/** @param {View} view */
export const payees = (view) => (view.me ? view.me.payees : []);

const notNow = () => h("p", gettext("You cannot pay just now."));

/** False if the key has already paid a different sum. @param {Payment} payment @param {number} amount */
async function send({ payee, key }, amount) {
  try {
    await insist("POST", "payments/", { to: payee.seat, amount }, { "Idempotency-Key": key });
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.code === "key_reused") return false;
    throw error;
  }
}

/** @param {Payment} payment @param {number} amount */
async function pay(payment, amount) {
  payment.tried.push(amount);
  if (await send(payment, amount)) return;
  // The server accepts only the sum that it has already paid, and does not pay it again.
  for (const earlier of payment.tried.filter((it) => it !== amount)) {
    if (await send(payment, earlier)) return showEarlierPayment(payment.payee.name, earlier);
  }
}

/** @param {string} name @param {number} sum */
function showEarlierPayment(name, sum) {
  openSheet(gettext("You paid $%(sum)s", { sum }), () => [
    h("p", gettext("Your earlier tap got through, and %(name)s has $%(sum)s from you. Nothing more was paid.", { name, sum })),
    button(".button.primary", { key: "done", action: closeSheet }, gettext("Done")),
  ]);
}

/** @param {View} view @param {Payment} payment */
function sums(view, payment) {
  const { payee } = payment;
  const { most } = payees(view).find((it) => it.seat === payee.seat) || { most: 0 };
  const option = (/** @type {number} */ sum) =>
    button(".button.cash", { key: `sum-${sum}`, action: () => thenClose(() => pay(payment, sum)) }, dollars(sum));
  const options = Array.from({ length: most }, (_none, at) => option(at + 1));
  return [badge(payee), most ? h("div.sums", { "data-one-tap": true }, options) : notNow()];
}

/** @param {Payment["payee"]} payee */
function openSums(payee) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  openSheet(gettext("Pay how much?"), sums, { form: { payee, key, tried: [] } });
}

export function openPayment() {
  openSheet(gettext("Pay whom?"), (view) => {
    const seats = payees(view).map((it) => it.seat);
    return seats.length ? playerButtons(playersAt(view, seats), openSums) : notNow();
  });
}
