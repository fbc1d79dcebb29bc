// What the settings tab knows, and how it asks the server for a change.

import { ApiError, call } from "../../games/shared/api.js";

/** @typedef {import("../../games/shared/types.js").Gang} Gang */
/** @typedef {{text: string, yes: string, act: () => Promise<unknown>}} Question */

export const { gang: id = "", key = "" } = document.body.dataset;

export const state = {
  gang: /** @type {?Gang} */ (null),
  /** Null unless this browser runs the gang. */
  links: /** @type {?import("../../games/shared/types.js").GangLinks} */ (null),
  token: "",
  /** The token in a link that hands the gang on. */
  offered: "",
  question: /** @type {?Question} */ (null),
  refusal: "",
  done: "",
  busy: false,
};

export const page = { update: /** @type {(changes?: Partial<typeof state>) => void} */ (() => {}) };

/** @param {string} method @param {string} path Under the gang's own. @param {object} [body] */
export function asOwner(method, path, body) {
  return call(method, `gangs/${key}/${path}`, { token: state.token, body });
}

/** Run one action at a time, and show its refusal, or the sentence that it returns. @param {() => Promise<unknown>} action */
export async function attempt(action) {
  if (state.busy) return;
  page.update({ busy: true, refusal: "", done: "", question: null });
  try {
    const done = await action();
    page.update({ done: typeof done === "string" ? done : "" });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    page.update({ refusal: error.message });
  } finally {
    page.update({ busy: false });
  }
}

/** For what cannot be undone. @param {string} text @param {string} yes @param {Question["act"]} act */
export function askFirst(text, yes, act) {
  page.update({ question: { text, yes, act } });
}

/** A handler for a form with one field. @param {(value: string) => unknown} act */
export const withValue = (act) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act(/** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.currentTarget).elements[0]).value);
};
