// The host's controls.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { openBots } from "../lobby/bots.js";
import { openSeating } from "../lobby/seating.js";
import { menuItem, playerButtons } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { insist, send } from "../server.js";
import { currentView, playersAt } from "../state.js";
import { callLastHeist, openEndGame } from "./end-game.js";
import { openPace } from "./pace.js";
import { openPlayers } from "./players.js";
import { openScreenLag } from "./screen-lag.js";

/** @param {boolean} on */
export const setPaused = (on) => insist(on ? "PUT" : "DELETE", "pause/");

/** Those whose pitch a bot Boss waits for, and those who have asked it to wait. @param {View} view */
const delayingABot = ({ pitches }) => (pitches ? [...new Set([...pitches.waiting_on, ...pitches.held_by])] : []);

/** @param {View} view */
const awaitsPitches = (view) => delayingABot(view).length > 0;

/** Whom the table is waiting for. @param {View} view */
export const awaitedSeats = (view) => (awaitsPitches(view) ? delayingABot(view) : view.waiting_on);

/** The sheet belongs to one wait, so that a skip never lands on the next. */
export function openSkip() {
  const { question } = currentView();
  const pitching = awaitsPitches(currentView());
  if (!question) return;
  const body = (/** @type {View} */ view) => [
    h("p", pitching ? gettext("The Boss chooses a team without hearing their pitch.") : question.skip),
    playerButtons(playersAt(view, awaitedSeats(view)), ({ seat }) => send("POST", "skips/", { seat, question: question.id })),
  ];
  const applies = (/** @type {View} */ view) =>
    Boolean(view.question && view.question.id === question.id) && awaitsPitches(view) === pitching;
  openSheet(gettext("Skip a player"), body, { applies });
}

/** @param {View} view */
export function hostControls({ status, paused, locked, last_heist }) {
  const playing = status === "playing";
  const togglePause = () => thenClose(() => setPaused(!paused));
  const toggleLock = () => thenClose(() => insist(locked ? "DELETE" : "PUT", "lock/"));
  const startTalkClock = () => thenClose(() => send("POST", "talk-clock/"));
  return h(
    "div.items.two",
    playing && menuItem("pause", "pause", paused ? gettext("Play on") : gettext("Pause"), togglePause),
    playing && !paused && menuItem("talk-clock", "clock", gettext("Talk clock"), startTalkClock),
    menuItem("pace", "clock", gettext("Pace"), openPace),
    menuItem("screen-lag", "clock", gettext("TV delay"), openScreenLag),
    menuItem("players", "menu", gettext("Players"), openPlayers),
    menuItem("seating", "up", gettext("Seating"), openSeating),
    menuItem("add-bot", "bot", gettext("Add a bot"), openBots),
    menuItem("lock", "lock", locked ? gettext("Unlock the table") : gettext("Lock the table"), toggleLock),
    playing && !last_heist && menuItem("last-heist", "loot", gettext("Call the last heist"), callLastHeist),
    playing && menuItem("call-off", "siren", gettext("End the game"), openEndGame),
  );
}
