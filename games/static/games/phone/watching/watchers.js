// Who is watching, and what the host can do about one of them.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button, menuItem, playerButtons } from "../parts/controls.js";
import { openNaming } from "../parts/naming.js";
import { confirmFirst, openSheet, thenClose } from "../parts/sheet.js";
import { insist, send } from "../server.js";
import { isFull, isHost, seated } from "../state.js";

/** @typedef {import("../../shared/types.js").Watcher} Watcher */

/** @param {Watcher} watcher */
export const watcherBadge = ({ name }) => h("span.watcher", icon("eye"), h("bdi", { translate: "no" }, name));

/** @param {View} view @param {number} id */
const watcherOf = (view, id) => view.watchers.find((it) => it.id === id);

/** @param {string} name The watcher's. @param {Player} player */
function swapWarning(name, { name: leaving, bot, stand_in, host, phone }) {
  if ((bot && !stand_in) || phone !== null) return gettext("%(name)s takes the place of %(leaving)s, who leaves the table.", { name, leaving });
  if (host) return gettext("%(name)s takes your place. You watch and wait for a seat, and somebody else becomes the host.", { name });
  return gettext("%(name)s takes the place of %(leaving)s, who watches and waits for a seat.", { name, leaving });
}

/** @param {Watcher} watcher */
function openSwap({ id, name }) {
  /** @param {Player} player */
  const confirm = (player) =>
    confirmFirst(gettext("Swap in"), swapWarning(name, player), () => send("POST", `watchers/${id}/swap/`, { seat: player.seat }));
  const body = (/** @type {View} */ view) => [h("p", gettext("Who makes way for %(name)s?", { name })), playerButtons(seated(view), confirm)];
  openSheet(gettext("Swap in"), body, { applies: (view) => Boolean(watcherOf(view, id)) });
}

/** @param {View} view @param {Watcher} watcher */
function choices(view, watcher) {
  const { id, name } = watcher;
  const change = (/** @type {object} */ body) => insist("PATCH", `watchers/${id}/`, body);
  const rename = () => openNaming(gettext("Change name"), name, (typed) => change({ name: typed }));
  const remove = () => confirmFirst(gettext("Remove"), gettext("%(name)s stops watching this table.", { name }), () => send("DELETE", `watchers/${id}/`));
  const playing = view.status === "playing";
  return [
    watcherBadge(watcher),
    h("p", watcher.wants_seat ? gettext("%(name)s is waiting for a seat.", { name }) : gettext("%(name)s has not asked for a seat.", { name })),
    isFull(view) && playing && h("p.muted", gettext("You can swap a watcher in between games.")),
    h(
      "div.items",
      !isFull(view) && menuItem("seat", "plus", gettext("Give them a free seat"), () => thenClose(() => change({ wants_seat: true }))),
      isFull(view) && !playing && menuItem("swap", "up", gettext("Swap in"), () => openSwap(watcher)),
      menuItem("rename", "check", gettext("Change name"), rename),
      menuItem("remove", "close", gettext("Remove"), remove),
    ),
  ];
}

/** @param {Watcher} chosen */
function openWatcher(chosen) {
  const body = (/** @type {View} */ view) => choices(view, watcherOf(view, chosen.id) || chosen);
  openSheet(gettext("Watcher"), body, { applies: (view) => Boolean(watcherOf(view, chosen.id)) });
}

/** The queue for a seat comes first, in its order. @param {View} view */
export function watchersList(view) {
  const hosting = isHost(view);
  /** @param {Watcher} watcher */
  function entry(watcher) {
    const key = `watcher-${watcher.id}`;
    return h("li", { key }, hosting ? button(".chip", { key, action: () => openWatcher(watcher) }, watcherBadge(watcher)) : h("span.chip.plain", watcherBadge(watcher)));
  }
  /** @param {string} title @param {boolean} wantsSeat */
  function group(title, wantsSeat) {
    const members = view.watchers.filter((it) => it.wants_seat === wantsSeat);
    return members.length && [h("h3.accent", title), h("ol.pairs.watchers", members.map(entry))];
  }
  return [group(gettext("Waiting for a seat"), true), group(gettext("Watching"), false)];
}

/** @param {View} view */
export function watchersPanel(view) {
  const canSwap = isHost(view) && view.watchers.some((it) => it.wants_seat);
  return view.watchers.length && h("div#watchers.block", watchersList(view), canSwap && h("p.helptext", gettext("Tap a name to swap that person in.")));
}
