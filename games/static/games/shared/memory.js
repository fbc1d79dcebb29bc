// What this browser remembers: the tables that it was at, and its seat at each.

const KEY = "heist.tables";

/** @typedef {{token?: string, seat?: number, screen?: boolean, game?: string, at: number}} Visit */

/** By table code. @returns {Record<string, Visit>} */
export function visits() {
  return JSON.parse(localStorage.getItem(KEY) || "{}");
}

/** @param {string} code @param {Partial<Visit>} details */
export function remember(code, details) {
  const all = visits();
  all[code] = { ...all[code], ...details, at: Date.now() };
  localStorage.setItem(KEY, JSON.stringify(all));
}

/** @param {string} code */
export function forget(code) {
  const all = visits();
  delete all[code];
  localStorage.setItem(KEY, JSON.stringify(all));
}
