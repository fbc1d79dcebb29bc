// Who had gone away before this player sat down. The player has no say over them, so the phone offers none.

import { call } from "../../shared/api.js";
import { code } from "../context.js";
import { state, update } from "../state.js";

/** Ask about the seat on show. The list only shrinks, so once it is empty there is no need to ask again. */
export async function checkGoneBefore() {
  const { token, goneBefore: known } = state;
  if (!token || (known && !known.seats.length && !known.watchers.length)) return;
  const goneBefore = await call("GET", `tables/${code}/gone-before/`, { token }).catch(() => known);
  if (token === state.token) update({ goneBefore });
}

/** @param {{seat: number}|{watcher: number}} place */
export function hadGone(place) {
  const { seats, watchers } = state.goneBefore || { seats: [], watchers: [] };
  return "seat" in place ? seats.includes(place.seat) : watchers.includes(place.watcher);
}
