// A watcher's phone: the public table, and their place in the queue for a seat.

import { badge, icon } from "../../shared/icons.js";
import { visitTo } from "../../shared/memory.js";
import { h } from "../../shared/render.js";
import { gettext, ngettext } from "../../shared/text.js";
import { accountOffer, statsLink } from "../account/keeping.js";
import { board } from "../board/board.js";
import { code } from "../context.js";
import { finalCash, winnersPoster } from "../ending/ending.js";
import { crew, job } from "../lobby/lobby.js";
import { awaitedSeats } from "../menu/host.js";
import { button } from "../parts/controls.js";
import { playersNeeded } from "../parts/pieces.js";
import { isFull, playersAt } from "../state.js";
import { callAsWatcher, ownWatcher } from "./place.js";
import { watchersPanel } from "./watchers.js";

/** @param {View} view */
const beforeAGame = (view) =>
  h("div.scroll", { tabindex: 0, role: "group", "aria-label": gettext("The table") }, crew(view), watchersPanel(view), job(view));

/** @param {View} view */
function whatIsAwaited(view) {
  if (view.paused) return h("p.question", icon("pause"), " ", gettext("Paused"));
  if (view.players_needed) return h("p.question", playersNeeded(view.players_needed));
  if (view.unattended) return h("p.question", gettext("Bots hold every seat, so the game waits until a person is back."));
  const awaited = playersAt(view, awaitedSeats(view)).map(badge);
  return [
    view.question && h("p.question", view.question.text),
    awaited.length && h("div.awaited", h("span.names", icon("clock"), h("span.visually-hidden", gettext("Waiting for")), awaited)),
  ];
}

/** @param {View} view */
const duringAGame = (view) => [
  h("div#table", board(view)),
  h("div.ask.waiting.on-night", whatIsAwaited(view)),
];

/** @param {View} view */
function afterAGame(view) {
  const ownResults = statsLink() || (visitTo(code).former && accountOffer());
  return h("div.scroll", winnersPoster(view), finalCash(view), ownResults && h("div.block", ownResults), watchersPanel(view));
}

/** @param {number} ahead */
const placeInQueue = (ahead) =>
  ahead
    ? ngettext("%(count)s person is ahead of you for a seat.", "%(count)s people are ahead of you for a seat.", ahead)
    : gettext("The table is full. The next free seat is yours.");

/** @param {View} view */
function queue(view) {
  const own = ownWatcher(view);
  if (!own) return null;
  const toggle = { key: "wants-seat", action: () => callAsWatcher("PATCH", { wants_seat: !own.wants_seat }) };
  const join = isFull(view) ? gettext("Wait for a seat") : gettext("Deal me in");
  const news = own.wants_seat ? placeInQueue(view.watchers.filter((it) => it.wants_seat).indexOf(own)) : gettext("You are watching.");
  return h(
    "div#queue.strip.on-teal",
    h("p", { role: "status" }, news, own.wants_seat && [" ", gettext("Keep this page open.")]),
    button(".button.small", toggle, own.wants_seat ? gettext("Just watch") : join),
  );
}

const BY_STATUS = { lobby: beforeAGame, playing: duringAGame, finished: afterAGame };

/** @param {View} view */
export const watching = (view) => [BY_STATUS[view.status](view), queue(view)];
