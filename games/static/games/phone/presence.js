// Tells the table that this phone is still here, while its socket speaks for nobody: it is watching, or between two sharers.

import { call } from "../shared/api.js";
import { visitTo } from "../shared/memory.js";
import { code } from "./context.js";
import { state } from "./state.js";

const REPORT_EVERY = 10000;

/** Any call with the token will do. A watcher who was away is given a free seat by this one. */
function report() {
  const { token, watching } = visitTo(code);
  const own = token || (watching && watching.token);
  if (own && !state.token && !document.hidden) call("GET", `tables/${code}/watchers/me/`, { token: own }).catch(() => {});
}

export function reportPresence() {
  report();
  setInterval(report, REPORT_EVERY);
  document.addEventListener("visibilitychange", report);
}
