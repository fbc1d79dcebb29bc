// The code and its QR, for a group with no shared screen.

import { stamp } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { redraw } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";

export function openInvite() {
  openSheet(gettext("Invite"), (body) => redraw(body, "", () => [stamp("invitation")]));
}
