// A table's gang, for both screens: fetched between games, and its link kept and passed on.

import { call, keepTrying } from "./api.js";
import { checkOwnership, knownGangs, rememberGang } from "./gangs.js";

/** @typedef {import("./types.js").TableGang} TableGang */

let wanted = "";
let invitedAfter = "";

/**
 * Call it with each view. `token` is a seat's, or that of the browser that opened the table.
 * @param {View} view @param {?string|undefined} token @param {(gang: ?TableGang) => void} onGang
 */
export function followGang(view, token, onGang) {
  const occasion = view.gang && view.status !== "playing" ? `${view.status} ${view.revision} ${token}` : "";
  if (occasion === wanted) return;
  wanted = occasion;
  if (!occasion) return onGang(null);
  keepTrying(async () => {
    if (occasion !== wanted) return;
    /** @type {TableGang} */
    const gang = await call("GET", `tables/${view.code}/gang/`, { token });
    if (gang.key) rememberGang({ id: gang.id, key: gang.key, name: gang.name });
    await checkOwnership(gang.id);
    if (occasion !== wanted) return;
    onGang(gang);
    await invitePlayers(view.code, gang);
  });
}

/** The gang's page, if this browser has its link. @param {TableGang} gang */
export function pageOf(gang) {
  const known = knownGangs()[gang.id];
  return known && known.key ? `/gangs/${known.key}/` : null;
}

/** A browser that has the link passes it to those who have just played with it. @param {string} code @param {TableGang} gang */
async function invitePlayers(code, gang) {
  const known = knownGangs()[gang.id];
  if (!known || !known.key || !gang.game || gang.game === invitedAfter) return;
  await call("POST", `tables/${code}/gang/invitations/`, { body: { key: known.key } });
  invitedAfter = gang.game;
}
