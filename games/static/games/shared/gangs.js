// The gangs that this browser knows: each one's link, and the token of any that it runs.

import { ApiError, call } from "./api.js";
import { laptopToken } from "./laptop.js";

const KEY = "heist.gangs";

/** `key` is empty once the link has been replaced. @typedef {{id: string, name: string, key: string, token?: string, at?: number}} KnownGang */

/** By id. @returns {Record<string, KnownGang>} */
export function knownGangs() {
  return JSON.parse(localStorage.getItem(KEY) || "{}");
}

/** @param {Partial<KnownGang> & {id: string}} details */
export function rememberGang(details) {
  const all = knownGangs();
  localStorage.setItem(KEY, JSON.stringify({ ...all, [details.id]: { ...all[details.id], ...details, at: Date.now() } }));
}

/** @param {string} id */
export function forgetGang(id) {
  const all = knownGangs();
  delete all[id];
  localStorage.setItem(KEY, JSON.stringify(all));
}

export const ownTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Forgets this browser's token if the gang has been handed on. An owner gives a gang with no clock its own. @param {string} id */
export async function checkOwnership(id) {
  const { key, token } = knownGangs()[id] || { key: "", token: "" };
  if (!key || !token) return;
  const change = (/** @type {object} */ body) => call("PATCH", `gangs/${key}/`, { token, body });
  try {
    if (!(await change({})).time_zone) await change({ time_zone: ownTimeZone() });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 401 && knownGangs()[id].token === token) rememberGang({ id, token: undefined });
  }
}

/**
 * The gangs that the server lets this browser run: all of them for a laptop's own, and those that its account has kept.
 * @param {boolean} signedIn @returns {Promise<KnownGang[]>}
 */
export async function gangsOnServer(signedIn) {
  const token = laptopToken();
  try {
    if (token) {
      const { gangs } = await call("POST", "../../gangs/at-home/", { token });
      if (gangs.length) return gangs;
    }
    return signedIn ? (await call("GET", "../../account/gangs/")).gangs : [];
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return []; // the page's other calls will say that the server is away
  }
}
