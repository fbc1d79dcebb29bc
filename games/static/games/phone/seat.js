// Which seat the phone shows.

import { stayAwake } from "../shared/awake.js";
import { forget, remember, rememberSeatLost, visitTo } from "../shared/memory.js";
import { Timeline } from "../shared/timeline.js";
import { checkSeatsAccount } from "./account/keeping.js";
import { code } from "./context.js";
import { follow } from "./follow.js";
import { connect } from "./server.js";
import { seatState, state, update } from "./state.js";

/** @typedef {import("../shared/types.js").View} View */

export const rememberedToken = () => visitTo(code).token || null;

/** The newest view of the seat on show, which may be ahead of the story. @type {?View} */
let latest = null;
const timeline = new Timeline((frame) => latest && follow(frame, latest));

/** Show the seat of this token, or with null the door. Nothing of the last seat stays. @param {?string} token */
export function showSeat(token) {
  latest = timeline.shown = null;
  state.book.token = token;
  update({ ...seatState(), token });
  checkSeatsAccount();
  const connection = connect(token, {
    onGone,
    onState(link) {
      const { refusal } = connection;
      update({ connection: link, refusal: link === "offline" && refusal && !refusal.passing ? refusal.message : "" });
    },
    onView(view) {
      latest = view;
      if (view.me) state.book.follow(view);
      timeline.follow(view);
    },
  });
}

/** Keep a seat that the server has just given to this browser, and show it. @param {{seat: number, token: string}} seat */
export function takeSeat({ seat, token }) {
  remember(code, { seat, token, former: undefined, keep: undefined });
  Object.assign(state.door, { lostSeat: null, typed: null });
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
  if (rememberedToken() === state.token) {
    state.door.lostSeat = Number(visitTo(code).seat);
    rememberSeatLost(code);
  }
  showSeat(rememberedToken());
}
