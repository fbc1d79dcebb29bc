// Help for phones that cannot get in. It opens on request, or by itself when the lobby has been empty for a minute.

import { call } from "../shared/api.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { stopIntro } from "./intro.js";
import { invitations } from "./invitation.js";
import { code, redrawAfter, update } from "./state.js";
import { wifi } from "./wifi.js";

const HELP_AFTER = 60000;
const ASK_EVERY = 3000;

/** @type {?number} */
let emptySince = null;
/** Whether somebody has opened or closed the help. Until then it decides for itself. @type {?boolean} */
let chosen = null;
/** Whether another device has got through, once the server has said. @type {?boolean} */
let reached = null;
let askAt = 0;

/** @param {View} view */
function isOpen({ players }) {
  if (players.length) emptySince = null;
  else if (emptySince === null) emptySince = performance.now();
  if (chosen !== null || emptySince === null) return Boolean(chosen);
  const wait = emptySince + HELP_AFTER - performance.now();
  redrawAfter(wait);
  return wait <= 0;
}

/** The addresses come too, because the host may be moving the computer to another network. */
async function askTheServer() {
  askAt = performance.now() + ASK_EVERY;
  /** @type {?import("../shared/types.js").Network} */
  const network = await call("GET", `tables/${code}/network/`).catch(() => null);
  reached = network && network.reached;
  if (network) invitations.splice(0, invitations.length, ...network.invitations);
  update();
}

/** @param {View} view */
export function troubleButton(view) {
  const open = isOpen(view);
  function onclick() {
    chosen = !open;
    stopIntro();
    update();
  }
  return h("button#open-trouble.button", { onclick }, open ? gettext("Close the help") : gettext("Can't get in?"));
}

function news() {
  if (reached === null) return "";
  return reached
    ? gettext("Another device has reached Heist, so this network lets phones through.")
    : gettext("No other device has reached Heist in the last ten minutes.");
}

/** Null while it is closed. @param {View} view */
export function trouble(view) {
  if (!isOpen(view)) return null;
  if (performance.now() >= askAt) askTheServer();
  redrawAfter(askAt - performance.now());
  const tips = [
    gettext("Put the phones on the same Wi-Fi as the computer that runs Heist."),
    gettext("Guest and hotel Wi-Fi often keep devices apart. Use the main network, or a phone's hotspot."),
    gettext("Allow Python through that computer's firewall."),
    gettext("Turn off any VPN, on the computer and on the phones."),
    invitations.length > 1 && gettext("That computer has several addresses. Choose “Try another address”."),
  ];
  const advice = h(
    "div",
    h("h3", gettext("Can't get in?")),
    h("p#reached", { role: "status" }, news()),
    h("ol", tips.map((tip) => tip && h("li", tip))),
  );
  // A player who arrives must not close the form under somebody's hands.
  return h("div#trouble.on-paper", { oninput: () => (chosen = true) }, fit("div.advice", advice), wifi());
}
