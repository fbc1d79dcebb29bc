// "That's my seat": a new device asks for a seat, and waits for the table's answer. It has one request at a time.

import { ApiError, backoff, call } from "../../shared/api.js";
import { remember, visitTo } from "../../shared/memory.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { button, playerButtons } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { timer } from "../parts/timers.js";
import { takeSeat } from "../seat.js";
import { playerAt, seated, state, update } from "../state.js";
import { callAsVisitor } from "./visitor.js";

/** @typedef {import("../../shared/types.js").View} View */

const ASK_EVERY = 1000;
let nextCheck = 0;

/** @param {number} seat */
const route = (seat) => `tables/${code}/players/${seat}/request/`;

/** The seats that can be asked for. @param {View} view */
export const peopleAt = (view) => seated(view).filter((player) => !player.bot || player.stand_in);

export function chooseSeat() {
  openSheet(gettext("Which seat is yours?"), (view) => [
    h("p", gettext("Everyone sees that you asked, and the device that has the seat can refuse.")),
    playerButtons(peopleAt(view), ({ seat }) => thenClose(() => askFor(seat))),
  ]);
}

/** @param {number} seat */
export async function askFor(seat) {
  await cancelRequest();
  remember(code, { request: await callAsVisitor("POST", `players/${seat}/request/`), signedIn: undefined });
  Object.assign(state.door, { refusal: null, requestFailed: false });
  resumeRequest();
}

export async function cancelRequest() {
  const { request } = visitTo(code);
  if (!request) return;
  try {
    await call("DELETE", route(request.seat), { token: request.token });
  } catch (error) {
    if (!(error instanceof ApiError) || error.temporary) throw error; // any other refusal means that it had ended
  }
  remember(code, { request: undefined });
}

/** Follow this browser's request, if it has one. It outlives a reload, and a closed tab. */
export async function resumeRequest(failures = 0) {
  clearTimeout(nextCheck);
  const { request } = visitTo(code);
  if (!request) return;
  const stands = () => (visitTo(code).request || { token: "" }).token === request.token;
  try {
    const { granted } = await call("GET", route(request.seat), { token: request.token });
    if (!stands()) return;
    if (!granted) return void (nextCheck = setTimeout(resumeRequest, ASK_EVERY));
    remember(code, { request: undefined });
    takeSeat(request);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!stands()) return;
    if (error.status === 401 || error.status === 404) {
      remember(code, { request: undefined });
      state.door.requestFailed = true;
    } else nextCheck = setTimeout(() => resumeRequest(failures + 1), backoff(failures, error));
  }
  update();
}

/** Who can approve. @param {View} view @param {number} seat */
function whatNext(view, seat) {
  const { name, host } = playerAt(view, seat);
  if (peopleAt(view).length > 1) {
    return host
      ? gettext("You asked for %(name)s’s seat. Any other player can approve it on their phone.", { name })
      : gettext("You asked for %(name)s’s seat. The host can approve it on their phone.", { name });
  }
  if (!view.locked) return gettext("Nobody else is here to approve. If you are %(name)s, you can move the seat yourself.", { name });
  const command = `heist manage approve_seats ${code}`;
  return gettext("Nobody else is here to approve, and the table is locked. On the computer that runs Heist, run: %(command)s", { command });
}

/** How the request stands, and what can be done about it. @param {View} view */
export function requestStatus(view) {
  const mine = visitTo(code).request;
  const request = mine && view.seat_requests.find((it) => it.seat === mine.seat);
  const status = (/** @type {import("../../shared/render.js").Child} */ text) => h("p#request-status.notice", { role: "status" }, text);
  if (!mine || !request) return status(state.door.requestFailed && gettext("Your request was refused, or nobody answered it."));
  const alone = peopleAt(view).length === 1 && !view.locked && !request.approved;
  const approve = () => call("PUT", `${route(mine.seat)}approval/`, { token: mine.token });
  return [
    status(request.approved ? [gettext("Approved. The old device has a moment to object."), " ", timer(request.at)] : whatNext(view, mine.seat)),
    alone && button(".button.primary.wide", { key: "approve-alone", action: approve }, gettext("Move my seat here")),
    button(".button.wide.small", { key: "cancel-request", action: cancelRequest }, gettext("Cancel the request")),
  ];
}
