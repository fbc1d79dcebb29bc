// Who is at the door, as far as the table and this browser know.

import { call } from "../../shared/api.js";
import { callSignedIn } from "../../shared/session.js";
import { code, signedIn } from "../context.js";
import { seated, state, update } from "../state.js";

/**
 * @typedef {object} DoorState
 * @property {?import("../../shared/types.js").Door} known The names that the table knows.
 * @property {?string} typed
 * @property {boolean} asGuest Somebody is signed in on this phone, but another person is holding it.
 * @property {?number} lostSeat The seat whose token has just stopped working on this device.
 * @property {boolean} sentAway This device was watching, and has been taken off the list.
 * @property {?import("../../shared/api.js").ApiError} refusal Why the last name was not seated.
 * @property {string} refusedName
 * @property {boolean} requestFailed
 */

const LAST_NAME = "heist.name";
let knownAt = "";

export const lastName = () => localStorage.getItem(LAST_NAME) || "";

/** @param {string} name */
export const rememberName = (name) => localStorage.setItem(LAST_NAME, name);

/** Near enough to the server's rule to know when to ask "Is that you?". @param {string} name */
function nameKey(name) {
  const tidy = name.normalize("NFKC").replace(/[\u200b-\u200f\u2060\ufeff]/g, "").trim().replace(/\s+/g, " ").replace(/’/g, "'");
  // Going by capitals makes ß one with ss, and Turkish ı and İ one with i.
  return tidy.toLowerCase().toUpperCase().replace(/I\u0307/g, "I");
}

/** @template {{name: string}} Named @param {Named[]} people @param {string} name */
export const called = (people, name) => people.find((it) => nameKey(it.name) === nameKey(name));

export const usesAccount = () => signedIn && !state.door.asGuest;

/** Call a route of this table, as the account if the visitor has one. @type {typeof call} */
export const callAsVisitor = (method, path, options) => (usesAccount() ? callSignedIn : call)(method, `tables/${code}/${path}`, options);

/** @returns {Promise<import("../../shared/types.js").Door>} */
export async function fetchKnown() {
  const known = await callAsVisitor("GET", "door/");
  state.door.known = known;
  update();
  return known;
}

/** A name can still be typed, and giving it asks again. @param {{status?: number}} error */
function doWithout(error) {
  if (usesAccount() && error.status === 401) return location.reload(); // The account has been signed out since the page loaded.
  state.door.known = state.door.known || { regulars: [], left: [], you: null };
  knownAt = "";
  update();
}

/** Most doors have nobody to offer, and ask for nothing until a name is given. @param {View} view */
export function followDoor(view) {
  const moment = view.me ? "" : JSON.stringify([view.gang, seated(view).map((it) => it.name), view.status === "playing" || view.revision]);
  if (view.me) state.door.known = null; // It would be out of date by the time that the door is shown again.
  if (moment && moment !== knownAt && (view.gang || signedIn)) fetchKnown().catch(doWithout);
  knownAt = moment;
}
