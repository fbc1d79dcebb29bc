// How the seat on show speaks to its table. Each reply is a view, which is drawn like any other.

import { ApiError, backoff, call } from "../shared/api.js";
import { Connection } from "../shared/connection.js";
import { code } from "./context.js";
import { seatsHere } from "./sharing/seats.js";

const RETRIES = 3;

/** @type {Connection} */
let connection;

/** Replace the connection. @param {?string} token @param {import("../shared/connection.js").Listeners} listeners */
export function connect(token, listeners) {
  if (connection) connection.stop();
  connection = new Connection(code, token, listeners);
  return connection;
}

/** Call a route of this table, once. @type {Connection["send"]} */
export const send = (...request) => connection.send(...request);

/** @param {() => Promise<void>} request */
async function retrying(request) {
  for (let failures = 0; failures < RETRIES; failures++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && error.temporary)) throw error;
      const pause = backoff(failures, error);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return request();
}

/** For a call that counts once however often it is sent: it is sent again while no reply comes. @type {typeof send} */
export function insist(...request) {
  const sender = connection; // a retry speaks for the same seat, even if another is on show by then
  return retrying(() => sender.send(...request));
}

/**
 * The same, for any seat on this phone. The reply to a seat that is not on show holds its secrets, so it is dropped.
 * @param {number} seat @param {string} method @param {string} path @param {object} [body] @param {Record<string, string>} [headers]
 */
export function insistAs(seat, method, path, body, headers) {
  const { token } = seatsHere().find((it) => it.seat === seat) || connection;
  if (token === connection.token) return insist(method, path, body, headers);
  return retrying(() => call(method, `tables/${code}/${path}`, { token, body, headers }));
}

/** @param {import("../shared/types.js").Prompt} prompt @param {(number|string)[]} choice @param {object} [terms] */
export const answer = (prompt, choice, terms) => insist("POST", "answers/", { prompt: prompt.id, choice, ...terms });
