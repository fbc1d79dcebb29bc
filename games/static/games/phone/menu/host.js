// The host's controls.

import { badge, make } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { openBots } from "../lobby/bots.js";
import { openSeating } from "../lobby/seating.js";
import { box, button, redraw } from "../parts/controls.js";
import { closeSheet, confirmFirst, openSheet, thenClose } from "../parts/sheet.js";
import { current, insist, playersAt, send } from "../table.js";
import { item } from "./item.js";
import { openPlayers } from "./players.js";

/** @param {boolean} on */
export const setPaused = (on) => insist(on ? "PUT" : "DELETE", "pause/");

/** The sheet belongs to one question, so that a skip never lands on the next. */
export function openSkip() {
  const asked = current().question;
  openSheet(gettext("Skip a player"), (body, view) => {
    if (!asked || !view.question || view.question.id !== asked.id) return closeSheet();
    const skip = (/** @type {number} */ seat) => () => send("POST", "skips/", { seat, question: asked.id });
    return redraw(body, view.waiting_on, () => [
      make("p", "", asked.skip),
      make(
        "div",
        "pairs",
        ...playersAt(view, view.waiting_on).map((it) => button(`seat-${it.seat}`, "chip", badge(it), skip(it.seat))),
      ),
    ]);
  });
}

const callLastHeist = () =>
  confirmFirst(gettext("Call the last heist"), gettext("When this heist ends, the richest player wins."), () =>
    send("POST", "last-heist/"),
  );

const callOff = () =>
  confirmFirst(gettext("End the game"), gettext("The game stops now, and nobody wins."), () =>
    send("POST", "call-off/"),
  );

/** @param {import("../../shared/types.js").View} view */
export function hostControls({ status, paused, locked, last_heist }) {
  const playing = status === "playing";
  return box(
    "div",
    "items two",
    playing &&
      item(
        "pause",
        "pause",
        paused ? gettext("Play on") : gettext("Pause"),
        thenClose(() => setPaused(!paused)),
      ),
    playing &&
      !paused &&
      item(
        "talk-clock",
        "clock",
        gettext("Talk clock"),
        thenClose(() => send("POST", "talk-clock/")),
      ),
    item("players", "menu", gettext("Players"), openPlayers),
    item("seating", "up", gettext("Seating"), openSeating),
    item("add-bot", "bot", gettext("Add a bot"), openBots),
    item(
      "lock",
      "lock",
      locked ? gettext("Unlock the table") : gettext("Lock the table"),
      thenClose(() => insist(locked ? "DELETE" : "PUT", "lock/")),
    ),
    playing && !last_heist && item("last-heist", "loot", gettext("Call the last heist"), callLastHeist),
    playing && item("call-off", "siren", gettext("End the game"), callOff),
  );
}
