// The host's ways to end a game before anybody reaches the target.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { confirmFirst, openSheet, thenClose } from "../parts/sheet.js";
import { send } from "../server.js";
import { currentView } from "../state.js";

/** The heist on show, or the next if that one is over. The server may be further on, and then refuses. @param {View} view */
const lastTurn = ({ turn, outcome }) => Number(turn) + (outcome ? 1 : 0);

/** The heist is named when the sheet opens, so that it cannot change under the host's thumb. */
export function callLastHeist() {
  const turn = lastTurn(currentView());
  const warning = gettext("Heist %(turn)s will be the last. When it ends, the richest player wins.", { turn });
  confirmFirst(gettext("Call the last heist"), warning, () => send("POST", "last-heist/", { turn }));
}

export function openEndGame() {
  const end = (/** @type {string} */ path) => () => thenClose(() => send("POST", path));
  openSheet(gettext("End the game"), () => [
    h("p", gettext("The game stops now, with the cash as it stands.")),
    button(".button.primary.wide", { key: "richest-wins", action: end("end/") }, gettext("The richest wins")),
    button(".button.danger.wide", { key: "confirm", action: end("call-off/") }, gettext("Nobody wins")),
  ]);
}
