// The server's clock, since a phone's own may be wrong.

let offset = 0;

/** @param {string} serverTime As sent a moment ago. */
export function setClock(serverTime) {
  offset = Date.parse(serverTime) - Date.now();
}

/** Milliseconds until a time on the server's clock, negative once it has passed. @param {string} time */
export function until(time) {
  return Date.parse(time) - Date.now() - offset;
}
