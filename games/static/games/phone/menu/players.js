// What the host can do about one player.

import { ApiError, call } from "../../shared/api.js";
import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { called } from "../door/visitor.js";
import { menuItem, playerButtons } from "../parts/controls.js";
import { openNaming } from "../parts/naming.js";
import { askIfSamePerson, askIfStillThem } from "../parts/same-person.js";
import { confirmFirst, openSheet, thenClose } from "../parts/sheet.js";
import { insist, send } from "../server.js";
import { currentView, playerAt, seated } from "../state.js";
import { watchersList } from "../watching/watchers.js";

/** @param {number} seat @param {boolean} on */
export const setStandIn = (seat, on) => insist(on ? "PUT" : "DELETE", `players/${seat}/stand-in/`);

/** At a gang's table a new name can change whose games these are, so the phone asks first. @param {Player} player @param {string} name */
async function rename(player, name) {
  const save = (/** @type {?boolean} */ same_person) => insist("PATCH", `players/${player.seat}/`, { name, same_person });
  const couldBeARegular = currentView().gang && (!player.bot || player.stand_in);
  /** @type {{name: string}[]} */
  const regulars = couldBeARegular ? (await call("GET", `tables/${code}/door/`)).regulars : [];
  const known = called(regulars, name);
  if (known) return askIfSamePerson(known, () => save(false), () => openRenaming(player, name));
  try {
    await save(null);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "same_person_unclear")) throw error;
    askIfStillThem(error.message, save);
  }
}

/** @param {Player} player @param {string} typed */
function openRenaming(player, typed) {
  openNaming(gettext("Change name"), typed, (name) => rename(player, name));
}

/** @param {Player} player */
export const renameItem = (player) => menuItem("rename", "check", gettext("Change name"), () => openRenaming(player, player.name));

/** @param {Player} player */
function choices(player) {
  const { seat, name, bot, stand_in } = player;
  const standInLabel = stand_in ? gettext("Hand their seat back") : gettext("Let a bot play for them");
  const toggleStandIn = () => thenClose(() => setStandIn(seat, !stand_in));
  const handOn = () =>
    confirmFirst(gettext("Make them host"), gettext("%(name)s gets the host’s controls, and you lose them.", { name }), () =>
      send("PUT", "host/", { seat }),
    );
  const remove = () =>
    confirmFirst(gettext("Remove"), gettext("%(name)s loses their seat and their cash.", { name }), () =>
      send("DELETE", `players/${seat}/`),
    );
  return h(
    "div.items",
    renameItem(player),
    (!bot || stand_in) && menuItem("stand-in", "bot", standInLabel, toggleStandIn),
    !bot && menuItem("hand-on", "host", gettext("Make them host"), handOn),
    menuItem("remove", "close", gettext("Remove"), remove),
  );
}

/** @param {Player} chosen */
export function openPlayer({ seat }) {
  function body(/** @type {View} */ view) {
    const player = playerAt(view, seat);
    return [badge(player), player.host ? [h("p", gettext("This is you, the host.")), renameItem(player)] : choices(player)];
  }
  openSheet(gettext("Player"), body, { applies: (view) => seated(view).some((it) => it.seat === seat) });
}

export const openPlayers = () => openSheet(gettext("Players"), (view) => [playerButtons(seated(view), openPlayer), watchersList(view)]);
