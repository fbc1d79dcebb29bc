// The code and its QR, for a group with no shared screen.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code, invitations } from "../context.js";
import { button } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { openAddGuest } from "../sharing/adding.js";

/** @param {(typeof invitations)[0]} invitation */
const wayIn = ({ address, url, qr }) => [
  h("img", { src: qr, alt: gettext("QR code for %(url)s", { url }) }),
  h("p", gettext("Scan it, or go to this address and type the code:")),
  h("b", { translate: "no" }, address),
];

/** @param {View} view */
function invitation(view) {
  const [best, ...others] = invitations;
  const help = gettext(
    "Use the same Wi-Fi as the computer that runs Heist, and not a guest network. Turn off any VPN, and let Heist through that computer’s firewall.",
  );
  return h(
    "div.invitation",
    h("p.banner", { translate: "no" }, code),
    best && wayIn(best),
    others.map((it) => h("details", h("summary", gettext("Or try %(address)s", { address: it.address })), wayIn(it))),
    view.me && button(".button.small", { key: "add-guest", action: () => openAddGuest() }, gettext("Add someone on this phone")),
    h("details", h("summary", gettext("Can't get in?")), h("p", help)),
  );
}

export const openInvite = () => openSheet(gettext("Invite"), invitation);
