// On the way into an account: which of the seats that this browser held as a guest are the visitor's own?

import { rememberOfSeat, TONIGHT, visits } from "../games/shared/memory.js";
import { h, render } from "../games/shared/render.js";
import { gettext } from "../games/shared/text.js";

const MOST_SEATS = 20;

/** Older seats may be those of whoever had this browser before. `guest` is the seat of somebody who shared the phone. */
function tonightsSeats() {
  const found = [];
  for (const [code, { at, token, former, name, keep, signedIn, guests = [], gone = [] }] of Object.entries(visits())) {
    if (Date.now() - at >= TONIGHT) continue;
    if (!signedIn) found.push({ code, token: token || former, name, keep, guest: null });
    for (const it of [...guests, ...gone]) found.push({ code, token: it.token, name: it.name, keep: it.keep, guest: String(it.seat) });
  }
  return found.filter((it) => it.token && it.name).slice(-MOST_SEATS);
}

/** An account is one person at a table. @param {HTMLElement} root @param {HTMLInputElement} ticked */
function untickOthers(root, ticked) {
  for (const box of root.querySelectorAll("input")) if (box !== ticked && box.dataset.code === ticked.dataset.code) box.checked = false;
}

/** A box is ticked only for somebody who came by "Keep tonight's results", or ticked it on an earlier try. @param {HTMLElement} root */
export function askAboutSeats(root) {
  const cameFrom = new URLSearchParams(location.search);
  const sent = root.dataset.sent;
  const boxes = tonightsSeats().map(({ code, token, name = "", keep, guest }) => {
    const checked = sent === undefined ? code === cameFrom.get("keep") && guest === cameFrom.get("seat") : Boolean(keep);
    const question = gettext("I am %(name)s at table %(code)s: keep those games", { name, code });
    return h("label.choice", h("input", { type: "checkbox", name: "seats", value: token, checked, "data-code": code }), h("span", question));
  });
  render(root, boxes);
  root.hidden = !boxes.length;
  root.addEventListener("change", ({ target }) => untickOthers(root, /** @type {HTMLInputElement} */ (target)));
  /** @type {HTMLFormElement} */ (root.closest("form")).addEventListener("submit", () => {
    for (const box of root.querySelectorAll("input")) rememberOfSeat(String(box.dataset.code), box.value, { keep: box.checked });
  });
}
