// The host's ways to end a game before anybody reaches the target.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { confirmFirst, openSheet, thenClose } from "../parts/sheet.js";
import { send } from "../server.js";

/**
 * While scenes are being told, the next heist may have been dealt. Saying whether it has would spoil them.
 * @param {import("../../shared/types.js").View} view
 */
function whichIsLast({ outcome, question }) {
  if (outcome) return gettext("This heist is over, so the next will be the last. When that one ends, the richest player wins.");
  if (question) return gettext("When this heist ends, the richest player wins.");
  return gettext("If nobody has a choice left in this heist, the next will be the last. Then the richest player wins.");
}

export const callLastHeist = () => confirmFirst(gettext("Call the last heist"), whichIsLast, () => send("POST", "last-heist/"));

export function openEndGame() {
  const end = (/** @type {string} */ path) => () => thenClose(() => send("POST", path));
  openSheet(gettext("End the game"), () => [
    h("p", gettext("The game stops now, with the cash as it stands.")),
    button(".button.primary.wide", { key: "richest-wins", action: end("end/") }, gettext("The richest wins")),
    button(".button.danger.wide", { key: "confirm", action: end("call-off/") }, gettext("Nobody wins")),
  ]);
}
