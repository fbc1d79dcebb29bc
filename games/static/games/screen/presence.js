// Tells the server that a shared screen shows this game, and in which language, so that scenes are timed for it.

import { call, keepTrying } from "../shared/api.js";

/** The game that it was last announced for. @type {?string|undefined} */
let announced;

/** @param {View} view */
export function announceScreen({ code, game }) {
  if (game === announced) return;
  announced = game;
  const body = { language: document.documentElement.lang };
  keepTrying(async () => game === announced && call("PUT", `tables/${code}/screen/`, { body }));
}
