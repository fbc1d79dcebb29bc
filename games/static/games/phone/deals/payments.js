// Paying another player: Pay, a name, a sum.

import { badge, make } from "../../shared/dom.js";
import { dollars, gettext } from "../../shared/text.js";
import { button, redraw } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { insist, playerAt } from "../table.js";

/** @param {import("../../shared/types.js").View} view */
const payees = (view) => (view.me ? view.me.payees : []);

const notNow = () => make("p", "", gettext("You cannot pay just now."));

/** @param {import("../../shared/types.js").Player} payee */
function openSums(payee) {
  // One key for as long as the sheet is open, so that tapping again after a lost reply cannot pay twice.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  const pay = (/** @type {number} */ amount) =>
    thenClose(() => insist("POST", "payments/", { to: payee.seat, amount }, headers));
  openSheet(gettext("Pay how much?"), (body, view) => {
    const { most } = payees(view).find((it) => it.seat === payee.seat) || { most: 0 };
    const sums = Array.from({ length: most }, (_none, at) => at + 1);
    body.dataset.oneTap = "";
    redraw(body, most, () => [
      badge(payee),
      most
        ? make("div", "sums", ...sums.map((sum) => button(`sum-${sum}`, "button cash", dollars(sum), pay(sum))))
        : notNow(),
    ]);
  });
}

export function openPayment() {
  openSheet(gettext("Pay whom?"), (body, view) => {
    const players = payees(view).map(({ seat }) => playerAt(view, seat));
    const names = () =>
      players.map((player) => button(`seat-${player.seat}`, "chip", badge(player), () => openSums(player)));
    redraw(
      body,
      players.map((player) => player.seat),
      () => [players.length ? make("div", "pairs", ...names()) : notNow()],
    );
  });
}
