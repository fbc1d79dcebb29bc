// This browser's requests for a seat, or for a watcher's place. They outlive a reload, and a closed tab.

import { ApiError, backoff, call } from "../../shared/api.js";
import { remember, visitTo } from "../../shared/memory.js";
import { requestPath } from "../../shared/requests.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { complain } from "../parts/controls.js";
import { takeSeat } from "../seat.js";
import { addGuest, seatsHere } from "../sharing/seats.js";
import { state, update } from "../state.js";
import { takePlace } from "../watching/place.js";
import { mayBeWatching } from "../watching/remembered.js";
import { callAsVisitor } from "./visitor.js";

/** @typedef {import("../../shared/memory.js").Request} Request */
/** @typedef {import("../../shared/requests.js").Place} Place */

const ASK_EVERY = 1000;

export const ownRequests = () => visitTo(code).requests || [];

export const refusedText = () => gettext("Your request was refused, or nobody answered it.");

/** @param {Place} place */
const route = (place) => `tables/${code}/${requestPath(place)}`;

/** @param {Request} request */
const stands = ({ token }) => ownRequests().some((it) => it.token === token);

/** @param {Request} request */
const drop = ({ token }) => remember(code, { requests: ownRequests().filter((it) => it.token !== token) });

/** @param {Request} request */
function keep(request) {
  remember(code, { requests: [...ownRequests(), request] });
  follow(request);
}

/** At the door, a visitor has one request at a time. @param {Place} place */
export async function askAtTheDoor(place) {
  await cancelRequests();
  const { token } = await ("seat" in place ? callAsVisitor("POST", requestPath(place)) : call("POST", route(place)));
  remember(code, { signedIn: undefined });
  Object.assign(state.door, { refusal: null, requestFailed: false });
  keep({ ...place, token });
}

/** The seat is to join those on this phone. @param {{seat: number, name: string}} player */
export const askForGuest = async ({ seat, name }) => keep({ seat, name, token: (await call("POST", route({ seat }))).token });

/** @param {Request} request */
export async function cancelRequest(request) {
  try {
    await call("DELETE", route(request), { token: request.token });
  } catch (error) {
    if (!(error instanceof ApiError) || error.temporary) throw error; // any other refusal means that it had ended
  }
  drop(request);
}

export const cancelRequests = () => Promise.all(ownRequests().map(cancelRequest));

/** @param {Request} request */
async function moveIn(request) {
  const [owner] = seatsHere();
  const { token } = request;
  if (!("seat" in request)) takePlace({ watcher: request.watcher, seat: null, token });
  else if (!owner || owner.token === token) takeSeat(request);
  else {
    await call("PUT", `tables/${code}/phone/`, { token: owner.token, body: { token } });
    addGuest(request);
  }
  drop(request);
}

/** @param {Request} request */
async function follow(request, failures = 0) {
  if (!stands(request)) return;
  try {
    const { granted } = await call("GET", route(request), { token: request.token });
    if (!granted) return void setTimeout(() => follow(request), ASK_EVERY);
    if (stands(request)) await moveIn(request);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.temporary || error.status === 429) return void setTimeout(() => follow(request, failures + 1), backoff(failures, error));
    if (!stands(request)) return;
    drop(request);
    if (seatsHere().length) return complain(refusedText());
    if ("watcher" in request) mayBeWatching(request.token); // it may have been granted, and then given a seat
    state.door.requestFailed = true;
  }
  update();
}

export const resumeRequests = () => ownRequests().forEach((request) => follow(request));
