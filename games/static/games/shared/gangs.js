// The gangs that this browser knows: each one's link, and the token of any that it runs.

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

/** Every gang, if this is the own browser of a laptop that runs Heist. Otherwise none. @returns {Promise<KnownGang[]>} */
export async function gangsAtHome() {
  if (!laptopToken()) return [];
  const headers = { Authorization: `Bearer ${laptopToken()}` };
  try {
    return (await (await fetch("/gangs/at-home/", { method: "POST", headers })).json()).gangs;
  } catch (error) {
    return []; // the page's other calls will say that the server is away
  }
}
