// The strip along the top of a watcher's phone, and their menu.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { languageItem } from "../menu/language.js";
import { barButtons, tableItems } from "../menu/public.js";
import { requests } from "../menu/requests.js";
import { menuItem } from "../parts/controls.js";
import { openNaming } from "../parts/naming.js";
import { confirmFirst, openSheet } from "../parts/sheet.js";
import { callAsWatcher, ownWatcher, stopWatching } from "./place.js";
import { watcherBadge } from "./watchers.js";

/** @param {View} view */
function items(view) {
  const own = ownWatcher(view);
  if (!own) return null;
  const rename = () => openNaming(gettext("Change name"), own.name, (name) => callAsWatcher("PATCH", { name }));
  const cost = own.wants_seat ? gettext("You stop watching, and lose your place in the queue for a seat.") : gettext("You stop watching this table.");
  return h(
    "div.items",
    tableItems(view),
    menuItem("rename", "check", gettext("Change name"), rename),
    languageItem(),
    menuItem("leave", "close", gettext("Leave"), () => confirmFirst(gettext("Leave"), cost, stopWatching)),
  );
}

/** @param {View} view */
export function watchersBar(view) {
  const own = ownWatcher(view);
  const buttons = barButtons(() => openSheet(gettext("Menu"), items));
  return [h("div#bar", h("span#me", own && watcherBadge(own)), buttons), requests(view)];
}
