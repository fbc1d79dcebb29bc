// Paying another player, with nothing asked in return.

import { ApiError } from "../../shared/api.js";
import { randomKey } from "../../shared/opening.js";
import { h } from "../../shared/render.js";
import { dollars, gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { closeSheet, openSheet, thenClose } from "../parts/sheet.js";
import { insist } from "../server.js";

/**
 * One key serves for as long as the sheet is open, so that no tap after a lost reply can pay twice.
 * @typedef {object} Payment
 * @property {Player} payee
 * @property {string} key
 * @property {number[]} tried Every sum that has been sent with the key.
 */

/** @param {Payment["payee"]} payee @returns {Payment} */
export const newPayment = (payee) => ({ payee, key: randomKey(), tried: [] });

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

/** A button for each sum that can be paid now. @param {View} view @param {Payment} payment */
export function sumsToPay({ me }, payment) {
  const payee = me && me.payees.find((it) => it.seat === payment.payee.seat);
  if (!payee) return null;
  const option = (/** @type {number} */ sum) =>
    button(".button.cash", { key: `sum-${sum}`, action: () => thenClose(() => pay(payment, sum)) }, dollars(sum));
  const options = Array.from({ length: payee.most }, (_none, at) => option(at + 1));
  return [h("h3", gettext("Or just pay")), h("div.sums", { "data-one-tap": true }, options)];
}
