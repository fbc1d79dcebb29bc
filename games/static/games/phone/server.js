// How the seat on show speaks to its table. Each reply is a view, which is drawn like any other.

import { ApiError, backoff } from "../shared/api.js";
import { Connection } from "../shared/connection.js";
import { code } from "./context.js";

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

/** For a call that counts once however often it is sent: it is sent again while no reply comes. @type {typeof send} */
export async function insist(...request) {
  const sender = connection; // a retry speaks for the same seat, even if another is on show by then
  for (let failures = 0; failures < RETRIES; failures++) {
    try {
      return await sender.send(...request);
    } catch (error) {
      if (!(error instanceof ApiError && error.temporary)) throw error;
      const pause = backoff(failures, error);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return sender.send(...request);
}

/** @param {import("../shared/types.js").Prompt} prompt @param {(number|string)[]} choice @param {object} [terms] */
export const answer = (prompt, choice, terms) => insist("POST", "answers/", { prompt: prompt.id, choice, ...terms });
