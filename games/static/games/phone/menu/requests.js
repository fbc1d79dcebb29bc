// Strips under the top bar: requests for a seat or for the host's part, the talk clock and the last heist.

import { until } from "../../shared/clock.js";
import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button, settleIfNew } from "../parts/controls.js";
import { keepTicking, timer } from "../parts/timers.js";
import { send } from "../server.js";
import { myself, playerAt } from "../state.js";

/** @typedef {import("../../shared/types.js").View} View */

const NAG_LASTS = 10000;

/** Whether somebody is asking for this player's seat, or for their part as host. @param {View} view */
export function isChallenged(view) {
  const me = view.me && myself(view);
  return Boolean(me && (view.seat_requests.some((it) => it.seat === me.seat) || (view.host_request && me.host)));
}

/** @param {View} view @param {View["seat_requests"][0]} request */
function seatRequest(view, { seat, approved, at }) {
  const me = myself(view);
  const { name, host } = playerAt(view, seat);
  const mine = seat === me.seat;
  const text = mine ? gettext("Another device asks for your seat.") : gettext("A new device asks for %(name)s’s seat.", { name });
  const approve = { key: `approve-${seat}`, action: () => send("PUT", `players/${seat}/request/approval/`) };
  const refuse = { key: `refuse-${seat}`, action: () => send("DELETE", `players/${seat}/request/`) };
  return h(
    "div.strip.on-orange",
    { key: `${seat} ${approved}`, drawn: settleIfNew },
    h("p", text, approved && [" ", gettext("Approved."), " ", timer(at)]),
    (mine || me.host || host) && [
      (mine || !approved) && button(".button.primary.small", approve, mine ? gettext("It’s me") : gettext("Approve")),
      button(".button.small", refuse, gettext("Refuse")),
    ],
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
    view.me && [view.seat_requests.map((request) => seatRequest(view, request)), view.host_request && hostRequest(view, view.host_request)],
    clocks(view),
  );
