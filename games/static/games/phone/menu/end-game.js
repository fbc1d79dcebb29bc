// The host's ways to end a game before anybody reaches the target.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { confirmFirst, openSheet, thenClose } from "../parts/sheet.js";
import { send } from "../server.js";
import { currentView } from "../state.js";

/** While a payoff is being told, the next heist has been dealt. */
export function callLastHeist() {
  const warning = currentView().outcome
    ? gettext("This heist is over, so the next will be the last. When that one ends, the richest player wins.")
    : gettext("When this heist ends, the richest player wins.");
  confirmFirst(gettext("Call the last heist"), warning, () => send("POST", "last-heist/"));
}

export function openEndGame() {
  const end = (/** @type {string} */ path) => () => thenClose(() => send("POST", path));
  openSheet(gettext("End the game"), () => [
    h("p", gettext("The game stops now, with the cash as it stands.")),
    button(".button.primary.wide", { key: "richest-wins", action: end("end/") }, gettext("The richest wins")),
    button(".button.danger.wide", { key: "confirm", action: end("call-off/") }, gettext("Nobody wins")),
  ]);
}
