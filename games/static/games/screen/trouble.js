// Help for a lobby that nobody has managed to join.

import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { invitations } from "./invitation.js";
import { redrawAfter } from "./state.js";

const HELP_AFTER = 60000;

/** @type {?number} */
let emptySince = null;

/** Null until the lobby has been empty for a while. @param {import("../shared/types.js").View} view */
export function trouble({ players }) {
  if (players.length) return (emptySince = null);
  if (emptySince === null) emptySince = performance.now();
  const wait = emptySince + HELP_AFTER - performance.now();
  redrawAfter(wait);
  if (wait > 0) return null;
  const tips = [
    gettext("Put the phones on the same Wi-Fi as the computer that runs Heist."),
    gettext("Guest and hotel Wi-Fi often keep devices apart. Use the main network, or a phone's hotspot."),
    gettext("Allow Python through that computer's firewall."),
    gettext("Turn off any VPN, on the computer and on the phones."),
    invitations.length > 1 && gettext("That computer has several addresses. Choose “Try another address”."),
  ];
  return fit("div#trouble.on-paper", h("div", h("h3", gettext("Can't get in?")), h("ol", tips.map((tip) => tip && h("li", tip)))));
}
