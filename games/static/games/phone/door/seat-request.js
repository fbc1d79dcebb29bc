// "That's my seat": a new device asks for a seat, and waits for the table's answer.

import { ApiError, call } from "../../shared/api.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { playerButtons } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { timer } from "../parts/timers.js";
import { takeSeat } from "../seat.js";
import { playerAt, seated, state, update } from "../state.js";

/** @typedef {import("../../shared/types.js").View} View */

// In the tab's own storage, so that a request outlives a reload.
const KEY = `heist.request.${code}`;
const ASK_EVERY = 1000;
let nextCheck = 0;

/** @param {number} seat */
const route = (seat) => `tables/${code}/players/${seat}/request/`;

/** The seats that can be asked for. @param {View} view */
export const peopleAt = (view) => seated(view).filter((player) => !player.bot || player.stand_in);

export function chooseSeat() {
  openSheet(gettext("Which seat is yours?"), (view) => [
    h("p", gettext("Everyone sees that you asked, and somebody at the table must approve.")),
    playerButtons(peopleAt(view), ({ seat }) => thenClose(() => ask(seat))),
  ]);
}

/** @param {number} seat */
async function ask(seat) {
  sessionStorage.setItem(KEY, JSON.stringify(await call("POST", route(seat))));
  resumeRequest();
}

/** @param {boolean} requestFailed */
function finish(requestFailed) {
  sessionStorage.removeItem(KEY);
  update({ door: { ...state.door, request: null, requestFailed } });
}

/** Follow this tab's request, if it has one. */
export async function resumeRequest() {
  clearTimeout(nextCheck);
  const stored = sessionStorage.getItem(KEY);
  if (!stored) return;
  const request = JSON.parse(stored);
  update({ door: { ...state.door, request, requestFailed: false } });
  nextCheck = setTimeout(resumeRequest, ASK_EVERY);
  try {
    const { granted } = await call("GET", route(request.seat), { token: request.token });
    if (!granted || !sessionStorage.getItem(KEY)) return;
    finish(false);
    takeSeat(request);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 401 || error.status === 404) finish(true);
  }
}

/** @param {View} view */
export function requestStatus(view) {
  const { request: mine, requestFailed } = state.door;
  if (requestFailed) return gettext("Your request was refused, or nobody answered it.");
  const request = mine && view.seat_requests.find((it) => it.seat === mine.seat);
  if (!request) return null;
  if (request.approved) return [gettext("Approved. The old device has a moment to object."), " ", timer(request.at)];
  const { name, host } = playerAt(view, request.seat);
  return host
    ? gettext("You asked for %(name)s’s seat. Any other player can approve it on their phone.", { name })
    : gettext("You asked for %(name)s’s seat. The host can approve it on their phone.", { name });
}
