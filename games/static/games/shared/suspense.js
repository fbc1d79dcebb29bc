// Some beats build up to their result. Until it lands, no screen may show it.

import { until } from "./clock.js";

/** How far through its beat each result lands. The shared screen's animations are cut to match. */
const LANDS = new Map([
  ["die_rolled", 0.6],
  ["pursuit_drawn", 0.5],
  ["role_revealed", 0.3],
]);

/** Milliseconds until a beat's result may be shown. @param {import("./types.js").Beat} beat */
export function untilLanding({ event, at, until: end }) {
  const share = LANDS.get(event.kind);
  return share ? Math.max(0, until(at) + share * (Date.parse(end) - Date.parse(at))) : 0;
}
