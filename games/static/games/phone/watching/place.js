// Whether this phone is watching. A watcher follows the public view, and keeps a token that may be given a seat.

import { ApiError, backoff, call } from "../../shared/api.js";
import { remember, rememberSeatLost, visitTo } from "../../shared/memory.js";
import { code, urls } from "../context.js";
import { showSeat, takeSeat } from "../seat.js";
import { send } from "../server.js";
import { state } from "../state.js";
import { mayBeWatching } from "./remembered.js";

let asking = false;

/** Missing for a moment when they have just been seated or sent away. @param {View} view */
export const ownWatcher = (view) => view.watchers.find((it) => it.id === state.watcher);

/** @param {import("../../shared/types.js").Admitted} place */
export function takePlace({ watcher, seat, token }) {
  if (seat !== null) return takeSeat({ seat, token });
  remember(code, { watching: { watcher, token } });
  Object.assign(state.door, { lostSeat: null, typed: null, sentAway: false });
  if (state.watcher !== watcher) showSeat(null);
}

/** @param {string} token */
async function askForPlace(token, failures = 0) {
  const stillWanted = () => !state.token && (visitTo(code).watching || {}).token === token;
  asking = true;
  try {
    const place = await call("GET", `tables/${code}/watchers/me/`, { token });
    if (stillWanted()) takePlace({ ...place, token });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status !== 401 && error.status !== 404) return setTimeout(() => askForPlace(token, failures + 1), backoff(failures, error));
    if (stillWanted()) remember(code, { watching: undefined });
    if (state.watcher !== null) {
      state.door.sentAway = true;
      showSeat(null);
    }
  }
  asking = false;
}

/** A watcher who is missing from the list has been given a seat, or sent away. @param {View} view */
export function followWatcher(view) {
  const token = !state.token && !ownWatcher(view) && (visitTo(code).watching || {}).token;
  if (token && !asking) askForPlace(token);
}

/** The socket brings the view that follows. @param {string} method @param {object} [body] */
export const callAsWatcher = (method, body, path = `watchers/${state.watcher}/`) =>
  call(method, `tables/${code}/${path}`, { token: (visitTo(code).watching || {}).token, body });

export async function stopWatching() {
  await callAsWatcher("DELETE");
  remember(code, { watching: undefined });
  location.assign(urls.start);
}

export async function watchInstead() {
  const { token } = state;
  await send("POST", "watch-instead/");
  if (visitTo(code).token === token) rememberSeatLost(code);
  mayBeWatching(token);
  showSeat(null);
}
