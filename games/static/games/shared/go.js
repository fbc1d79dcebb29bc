// Leaving the page for another, whose address the server must give first.

import { ApiError } from "./api.js";

let busy = false;

/** Go to the page that `prepare` names, or show why not. @param {HTMLElement} refusal @param {() => Promise<string>} prepare */
export async function go(refusal, prepare) {
  if (busy) return;
  busy = true;
  refusal.textContent = "";
  try {
    location.assign(await prepare());
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    refusal.textContent = error.message;
  } finally {
    busy = false;
  }
}
