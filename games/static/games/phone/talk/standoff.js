// The demands of a standoff. Everybody who might hold the card is offered the same ones, so a bluff costs one tap too.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button, playerButtons, settleIfNew } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { tip } from "../parts/tips.js";
import { seatsHere } from "../sharing/seats.js";
import { playersAt } from "../state.js";
import { openOffers, propose } from "./bargains.js";

/** The seat on show, or between hands every seat on the phone, unless it has an offer open. @param {View} view */
function speakers(view) {
  const seats = view.me ? [view.me.seat] : seatsHere().map(({ seat }) => seat);
  return playersAt(view, seats).filter(({ seat, stand_in }) => !stand_in && !openOffers(view).some(({ by }) => by === seat));
}

/** @param {View} view @param {NonNullable<View["standoff"]>["demands"][0]} demand @param {number} at */
function demandButton(view, demand, at) {
  const players = speakers(view).filter(({ seat }) => demand.by.includes(seat));
  const make = (/** @type {{seat: number}} */ { seat }) => propose(seat, demand);
  const askWho = () => openSheet(gettext("Who says so?"), () => playerButtons(players, make), { applies: (now) => Boolean(now.standoff) });
  const props = { key: `demand-${at}`, action: () => (players.length > 1 ? askWho() : make(players[0])) };
  return players.length && button(".option.sentence", props, demand.text);
}

/** @param {View} view */
export function demands(view) {
  const all = view.standoff && view.question && !view.paused ? view.standoff.demands : [];
  const buttons = all.map((it, at) => demandButton(view, it, at)).filter(Boolean);
  if (!buttons.length) return null;
  const props = { key: String(all.map(({ text }) => text)), "data-one-tap": true, drawn: settleIfNew };
  return h("div#demands.offer.on-red", props, h("h2", gettext("Name your price")), tip("standoff", view), buttons);
}
