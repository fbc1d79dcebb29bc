// Strips under the top bar: requests for a seat or for the host's part, the talk clock and the last heist.

import { until } from "../../shared/clock.js";
import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { openRequests, requestPath } from "../../shared/requests.js";
import { gettext } from "../../shared/text.js";
import { cancelRequest, ownRequests } from "../door/asking.js";
import { button, settleIfNew } from "../parts/controls.js";
import { keepTicking, timer } from "../parts/timers.js";
import { send } from "../server.js";
import { isHost, myself, playerAt, state } from "../state.js";
import { callAsWatcher } from "../watching/place.js";
import { hadGone } from "./gone-before.js";

/** @typedef {import("../../shared/types.js").View} View */
/** @typedef {import("../../shared/requests.js").OpenRequest} OpenRequest */

const NAG_LASTS = 10000;

/** Whether the request is for the seat on show, or for this watcher's place. @param {View} view @param {OpenRequest} request */
const isForMine = ({ me }, { place }) => ("seat" in place ? Boolean(me && me.seat === place.seat) : place.watcher === state.watcher);

/** Whether somebody is asking for this player's seat, or for their part as host. @param {View} view */
export const isChallenged = (view) => openRequests(view).some((it) => isForMine(view, it)) || Boolean(view.host_request && isHost(view));

/** @param {OpenRequest} request @param {boolean} mine */
function askedFor({ place, name }, mine) {
  if ("seat" in place) return mine ? gettext("Another device asks for your seat.") : gettext("A new device asks for %(name)s’s seat.", { name });
  return mine ? gettext("Another device asks for your place.") : gettext("A new device asks for %(name)s’s place as a watcher.", { name });
}

/** @param {View} view @param {OpenRequest} request */
function deviceRequest(view, request) {
  const { place, path, approved, at } = request;
  const mine = isForMine(view, request);
  const inCharge = isHost(view) || (view.me && "seat" in place && playerAt(view, place.seat).host);
  const decides = mine || (inCharge && !hadGone(place));
  const madeHere = ownRequests().find((it) => requestPath(it) === path);
  const decide = (/** @type {string} */ method, /** @type {string} */ route) => () =>
    view.me ? send(method, route) : callAsWatcher(method, undefined, route);
  const key = "seat" in place ? place.seat : `watcher-${place.watcher}`;
  const approve = { key: `approve-${key}`, action: decide("PUT", `${path}approval/`) };
  return h(
    "div.strip.on-orange",
    { key: `${key} ${approved}`, drawn: settleIfNew },
    h("p", askedFor(request, mine), approved && [" ", gettext("Approved."), " ", timer(at)]),
    decides && (mine || !approved) && button(".button.primary.small", approve, mine ? gettext("It’s me") : gettext("Approve")),
    madeHere
      ? button(".button.small", { key: `cancel-${key}`, action: () => cancelRequest(madeHere) }, gettext("Never mind"))
      : decides && button(".button.small", { key: `refuse-${key}`, action: decide("DELETE", path) }, gettext("Refuse")),
  );
}

/** @param {View} view @param {NonNullable<View["host_request"]>} request */
function hostRequest(view, { seat, at }) {
  const me = myself(view);
  const action = () => send("DELETE", "host/request/");
  return h(
    "div.strip.on-orange",
    { drawn: settleIfNew },
    h("p", gettext("%(name)s is taking over as host.", { name: playerAt(view, seat).name }), " ", timer(at)),
    me.host && button(".button.primary.small", { key: "stay-host", action }, gettext("I’m still here")),
    me.seat === seat && button(".button.small", { key: "withdraw", action }, gettext("Never mind")),
  );
}

/** @param {string} ends */
function talkClock(ends) {
  const words = until(ends) > 0 ? [gettext("Talk clock"), timer(ends)] : gettext("Time’s up. Decide!");
  return until(ends) > -NAG_LASTS && h("p.strip.display.on-teal", { drawn: keepTicking }, icon("clock"), words);
}

/** Everybody in the room is shown these, with a seat or without. @param {View} view */
function clocks({ status, talk_until, last_heist }) {
  const last = h("p.strip.display.on-red", icon("loot"), gettext("Last heist: the richest wins"));
  return status === "playing" && [talk_until && talkClock(talk_until), last_heist && last];
}

/** @param {View} view */
export const requests = (view) =>
  h(
    "div#requests",
    { "aria-live": "polite" },
    openRequests(view).map((request) => deviceRequest(view, request)),
    view.me && view.host_request && hostRequest(view, view.host_request),
    clocks(view),
  );
