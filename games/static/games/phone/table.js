// What this phone knows of its table, and how it speaks to it.

import { ApiError } from "../shared/api.js";
import { RuleBook } from "../shared/rules.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/types.js").Player} Player */

const RETRY_PAUSES = [300, 1000, 2000];

export const code = document.body.dataset.code || "";
export const book = new RuleBook(null, () => {});

export const table = {
  /** The view as far as the story has been told. @type {?View} */
  view: null,
  /** @type {?import("../shared/connection.js").Connection} */
  connection: null,
  /** @type {(seated: {seat: number, token: string}) => void} */
  onSeated: () => {},
};

/** The view, for a control that exists only once there is one. */
export const current = () => /** @type {View} */ (table.view);

/** @param {View} view */
export const seated = (view) => view.players.filter((player) => !player.left);

/** @param {View} view @param {?(number|string)} seat */
export const playerAt = (view, seat) => /** @type {Player} */ (view.players.find((player) => player.seat === seat));

/** This phone's player. @param {View} view */
export const myself = (view) => playerAt(view, view.me && view.me.seat);

/** @param {View} view @param {number[]} seats */
export const playersAt = (view, seats) => seats.map((seat) => playerAt(view, seat)).filter(Boolean);

/**
 * Call a route of this table, once.
 *
 * @param {string} method
 *
 * @param {string} path
 *
 * @param {object} [body]
 *
 * @param {Record<string, string>} [headers]
 */
export async function send(method, path, body, headers) {
  if (table.connection) await table.connection.send(method, path, body, headers);
}

/** For a call that counts once however often it is sent: it is sent again while no reply comes. @type {typeof send} */
export async function insist(...request) {
  for (const pause of RETRY_PAUSES) {
    try {
      return await send(...request);
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
    }
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return send(...request);
}

/** @param {import("../shared/types.js").Prompt} prompt @param {(number|string)[]} choice @param {object} [terms] */
export const answer = (prompt, choice, terms) => insist("POST", "answers/", { prompt: prompt.id, choice, ...terms });
