// Which seat the phone shows.

import { stayAwake } from "../shared/awake.js";
import { forget, remember, visitTo } from "../shared/memory.js";
import { Timeline } from "../shared/timeline.js";
import { checkSeatsAccount } from "./account/keeping.js";
import { code } from "./context.js";
import { checkGoneBefore } from "./menu/gone-before.js";
import { closeSheet } from "./parts/sheet.js";
import { connect } from "./server.js";
import { dropMovedSeats, dropSeat, isShared, seatsHere } from "./sharing/seats.js";
import { isHost, seatState, state, update } from "./state.js";
import { mayBeWatching, rememberedWatcher } from "./watching/remembered.js";

/** @typedef {import("../shared/types.js").View} View */

export const rememberedToken = () => visitTo(code).token || null;

/** The newest view of the seat on show, which may be ahead of the story. @type {?View} */
let latest = null;
/** @type {Timeline} */
let timeline;

/** Call this before any seat is shown. @param {(frame: import("../shared/timeline.js").Frame, latest: View) => void} follow Told of each new moment. */
export function onEachMoment(follow) {
  timeline = new Timeline((frame) => latest && follow(frame, latest));
}

/** Show the seat of this token, or with null the door, the hand-over or a watcher's table. Nothing of the last seat stays. @param {?string} token */
export function showSeat(token) {
  const passedOn = !token && rememberedToken() && latest && { ...latest, me: null, prompt: null };
  clearTimeout(timeline.timer);
  latest = timeline.shown = null;
  state.book.token = token;
  update({ ...seatState(), token, watcher: token || rememberedToken() ? null : rememberedWatcher() });
  checkSeatsAccount();
  checkGoneBefore();
  const connection = connect(token, {
    onGone,
    onState(link) {
      const { refusal } = connection;
      update({ connection: link, refusal: link === "offline" && refusal && !refusal.temporary ? refusal.message : "" });
    },
    onView,
  });
  if (passedOn && passedOn.status === "playing") onView(passedOn); // so that the hand-over shows at once, even offline
}

/** @param {View} view */
function onView(view) {
  if (latest && isHost(latest) && !isHost(view)) closeSheet(); // it may hold the host's controls
  if (view.seat_requests.length || view.watcher_requests.length) checkGoneBefore();
  latest = view;
  timeline.follow(view);
  dropMovedSeats(view).then((dropped) => dropped && (isGone(state.token) ? showSeat(null) : update()));
}

/** A shared phone starts in nobody's hands. */
export const showFirstSeat = () => showSeat(isShared() ? null : rememberedToken());

/** @param {?string} token */
const isGone = (token) => !seatsHere().some((seat) => seat.token === token);

/** Keep a seat that the server has just given to this browser, and show it. @param {{seat: number, token: string}} seat */
export function takeSeat({ seat, token }) {
  const { former, keep } = visitTo(code); // a watcher who sits down again has the same token, and the same account
  remember(code, { seat, token, former: undefined, keep: former === token ? keep : undefined, watching: undefined });
  Object.assign(state.door, { lostSeat: null, sentAway: false, typed: null });
  showSeat(token);
}

/** @param {import("../shared/api.js").ApiError} error */
function onGone(error) {
  if (error.status === 404) {
    forget(code);
    latest = null;
    stayAwake(null);
    return update({ ...seatState(), noSuchTable: true });
  }
  if (rememberedToken() === state.token && !isShared()) {
    state.door.lostSeat = Number(visitTo(code).seat);
    mayBeWatching(state.token);
  }
  const wasShared = isShared();
  dropSeat(state.token);
  showSeat(wasShared ? null : rememberedToken());
}
