// How to join: the QR code, the address and the table's code.

import { find } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { code, update } from "./state.js";

// The chosen address outlasts a reload, since it cannot be chosen again in mid-game.
const CHOSEN = "heist.address";

/** Each address that phones might reach, best first. @type {{address: string, url: string, qr: string}[]} */
export const invitations = JSON.parse(find("#invitations").textContent || "");

const chosen = () => Number(sessionStorage.getItem(CHOSEN)) % invitations.length;

function tryAnother() {
  sessionStorage.setItem(CHOSEN, String(chosen() + 1));
  update();
}

/** @param {View} view */
export function invitation({ status }) {
  const { address, url, qr } = invitations[chosen()];
  return h(
    "div.invitation",
    h("img.qr", { src: qr, alt: gettext("QR code for %(url)s", { url }) }),
    fit("div.call", h("p.display", gettext("Scan to join"))),
    status === "lobby" && h("p.how", gettext("or go to")),
    fit("div.address", h("p", { translate: "no" }, address)),
    fit("div.code", h("p.display", { translate: "no" }, code)),
  );
}

/** The address and the code alone, for a latecomer. @param {View} view */
export function shortInvitation({ locked }) {
  const way = locked ? [icon("lock"), " ", gettext("Locked: nobody new can join.")] : h("span", { translate: "no" }, invitations[chosen()].address);
  return h("div#join", fit("div.address", h("p", way)), h("p.code.display", { translate: "no" }, code));
}

export const anotherAddressButton = () =>
  invitations.length > 1 && h("button#next-address.button", { onclick: tryAnother }, gettext("Try another address"));
