// Tells the server that a shared screen shows this game, and in which language, so that scenes are timed for it.

import { ApiError, backoff, call } from "../shared/api.js";

/** The game that it was last announced for. @type {?string|undefined} */
let announced;

/** @param {string} code @param {?string} game */
async function send(code, game, failures = 0) {
  if (game !== announced) return;
  try {
    await call("PUT", `tables/${code}/screen/`, { body: { language: document.documentElement.lang } });
  } catch (error) {
    if (error instanceof ApiError && (error.temporary || error.status === 429)) {
      setTimeout(() => send(code, game, failures + 1), backoff(failures, error));
    }
  }
}

/** @param {import("../shared/types.js").View} view */
export function announceScreen({ code, game }) {
  if (game === announced) return;
  announced = game;
  send(code, game);
}
