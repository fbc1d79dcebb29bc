// Seats, for a browser that is signed in. The page must hold a CSRF token.

import { call } from "../games/shared/api.js";
import { visits } from "../games/shared/memory.js";

const TONIGHT = 24 * 60 * 60 * 1000;
const MOST_SEATS = 20;

/** These routes take the session's cookie, so they stand outside the API. @param {string} path @param {object} body */
function post(path, body) {
  const csrf = /** @type {HTMLInputElement} */ (document.querySelector("[name=csrfmiddlewaretoken]"));
  return call("POST", `../../account/${path}`, { body, headers: { "X-CSRFToken": csrf.value } });
}

/** Older seats may be those of whoever had this browser before. @returns {string[]} */
export function tonightsTokens() {
  return Object.values(visits())
    .filter((visit) => visit.token && Date.now() - visit.at < TONIGHT)
    .map((visit) => String(visit.token))
    .slice(-MOST_SEATS);
}

/**
 * Takes a seat for the account, or gets back the one that it has at this table.
 * @param {string} code @param {string} [name] Left out, as much of the username as fits.
 * @returns {Promise<{seat: number, token: string}>}
 */
export function joinSignedIn(code, name) {
  return post(`tables/${encodeURIComponent(code)}/players/`, { name });
}

/** Links tonight's seats to the account. Any that cannot be linked are passed over. @returns {Promise<void>} */
export async function keepResults() {
  for (const token of tonightsTokens()) await post("seats/", { token }).catch(() => {});
}
