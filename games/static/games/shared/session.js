// Calls that know a signed-in visitor by their cookie. They answer as the API does, but stand outside it.

import { call } from "./api.js";
import { find } from "./dom.js";

/** @type {typeof call} */
export function callSignedIn(method, path, options = {}) {
  const csrf = /** @type {HTMLInputElement} */ (find("[name=csrfmiddlewaretoken]")).value;
  return call(method, `../../account/${path}`, { ...options, headers: { ...options.headers, "X-CSRFToken": csrf } });
}
