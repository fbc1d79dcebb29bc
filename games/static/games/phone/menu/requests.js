// Strips under the top bar: requests for a seat or for the host's part, the talk clock and the last heist.

import { until } from "../../shared/clock.js";
import { find, icon, make } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { box, button, redraw, settle } from "../parts/controls.js";
import { closeSheet } from "../parts/sheet.js";
import { timer } from "../parts/timers.js";
import { current, myself, playerAt, send } from "../table.js";

/** @typedef {import("../../shared/types.js").View} View */

const NAG_LASTS = 10000;
let nagTimer = 0;
let wasChallenged = false;

/** @param {View} view @param {View["seat_requests"][0]} request */
function seatRequest(view, { seat, approved, at }) {
  const me = myself(view);
  const { name, host } = playerAt(view, seat);
  const mine = seat === me.seat;
  const decides = mine || me.host || host;
  const text = mine
    ? gettext("Another device asks for your seat.")
    : gettext("A new device asks for %(name)s’s seat.", { name });
  const approve = () => send("PUT", `players/${seat}/request/approval/`);
  return box(
    "div",
    "strip on-orange",
    box("p", "", text, " ", approved && gettext("Approved."), " ", approved && timer(at)),
    decides &&
      (mine || !approved) &&
      button(`approve-${seat}`, "button primary small", mine ? gettext("It’s me") : gettext("Approve"), approve),
    decides &&
      button(`refuse-${seat}`, "button small", gettext("Refuse"), () => send("DELETE", `players/${seat}/request/`)),
  );
}

/** @param {View} view @param {NonNullable<View["host_request"]>} request */
function hostRequest(view, { seat, at }) {
  const me = myself(view);
  const refuse = () => send("DELETE", "host/request/");
  return box(
    "div",
    "strip on-orange",
    make("p", "", gettext("%(name)s is taking over as host.", { name: playerAt(view, seat).name }), " ", timer(at)),
    me.host && button("stay-host", "button primary small", gettext("I’m still here"), refuse),
    me.seat === seat && button("withdraw", "button small", gettext("Never mind"), refuse),
  );
}

/** @param {?string} ends */
function talkClock(ends) {
  const left = ends ? until(ends) : -NAG_LASTS;
  clearTimeout(nagTimer);
  if (!ends || left <= -NAG_LASTS) return null;
  nagTimer = setTimeout(() => drawRequests(current()), left > 0 ? left : left + NAG_LASTS);
  return left > 0 ? ends : "over";
}

/** @param {View} view */
export function drawRequests(view) {
  const { seat_requests: seats, host_request: hostWanted } = view;
  const me = myself(view);
  const playing = view.status === "playing";
  const talk = talkClock(playing ? view.talk_until : null);
  const last = playing && view.last_heist;
  const holder = find("#requests");
  const changed = redraw(holder, [seats, hostWanted, talk, last, me.host], () => [
    ...seats.map((request) => seatRequest(view, request)),
    hostWanted && hostRequest(view, hostWanted),
    talk &&
      box(
        "p",
        "strip display on-teal",
        icon("clock"),
        ...(talk === "over" ? [gettext("Time’s up. Decide!")] : [gettext("Talk clock"), timer(talk)]),
      ),
    last && make("p", "strip display on-red", icon("loot"), gettext("Last heist: the richest wins")),
  ]);
  if (changed) settle(holder);
  // There are only seconds in which to refuse, so no sheet may hide the request.
  const challenged = seats.some((request) => request.seat === me.seat) || Boolean(hostWanted && me.host);
  if (challenged && !wasChallenged) closeSheet();
  wasChallenged = challenged;
}
