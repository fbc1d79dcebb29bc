// What this browser remembers: the tables that it was at, and its seat at each.

const KEY = "heist.tables";
export const TONIGHT = 24 * 60 * 60 * 1000;

/** @typedef {{seat: number, token: string, name?: string, keep?: boolean}} Guest */
/** @typedef {Guest|{watcher: number, token: string}} Request */

/**
 * @typedef {object} Visit
 * @property {number} at When it was last used.
 * @property {string} [token]
 * @property {number} [seat]
 * @property {string} [name]
 * @property {Guest[]} [guests] The other seats that share this phone.
 * @property {Guest[]} [gone] Seats that shared it and no longer do. Their tokens are proof, as `former` is.
 * @property {string} [former] The token of a seat that is gone. It still proves whose games those were.
 * @property {boolean} [signedIn] The seat was taken while signed in.
 * @property {boolean} [keep] Whoever signed in here has said that the seat is theirs.
 * @property {string} [declined] The username of an account that has said that it is not.
 * @property {Request[]} [requests] What this browser has asked for.
 * @property {{watcher: ?number, token: string}} [watching] Its place as a watcher. Until the server has said, `watcher` is null.
 * @property {string} [joinKey] The idempotency key of a join that has had no reply.
 * @property {boolean} [screen] It was the shared screen.
 * @property {string} [opener] The secret with which it opened the table.
 * @property {string} [game]
 * @property {Record<string, unknown>[]} [ownRules] The host's own settings that presets or files have replaced, newest first.
 * @property {Record<string, unknown>} [shelved] Settings that the host chose for the other edition.
 */

/** By table code. @returns {Record<string, Visit>} */
export function visits() {
  return JSON.parse(localStorage.getItem(KEY) || "{}");
}

/** @param {string} code @returns {Visit} */
export const visitTo = (code) => visits()[code] || { at: 0 };

/** A detail that is `undefined` is forgotten. @param {string} code @param {Partial<Visit>} details */
export function remember(code, details) {
  const all = visits();
  all[code] = { ...all[code], ...details, at: Date.now() };
  localStorage.setItem(KEY, JSON.stringify(all));
}

/** Of whichever seat on this phone has the token. @param {string} code @param {string} token @param {{name?: string, keep?: boolean}} details */
export function rememberOfSeat(code, token, details) {
  const { guests = [], gone = [] } = visitTo(code);
  const updated = (/** @type {Guest[]} */ seats) => seats.map((it) => (it.token === token ? { ...it, ...details } : it));
  const isAnothers = [...guests, ...gone].some((it) => it.token === token);
  remember(code, isAnothers ? { guests: updated(guests), gone: updated(gone) } : details);
}

/** The seat's token has stopped working. @param {string} code */
export function rememberSeatLost(code) {
  const { token, signedIn } = visitTo(code);
  remember(code, { token: undefined, former: signedIn ? undefined : token });
}

/** @param {string} code */
export function forget(code) {
  const all = visits();
  delete all[code];
  localStorage.setItem(KEY, JSON.stringify(all));
}
