// The strip along the top of a watcher's phone, and their menu.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { openHeists } from "../board/heists.js";
import { code } from "../context.js";
import { openInvite } from "../lobby/invite.js";
import { languageItem } from "../menu/language.js";
import { openStory } from "../menu/menu.js";
import { openRules } from "../menu/rules.js";
import { button, menuItem } from "../parts/controls.js";
import { openNaming } from "../parts/naming.js";
import { confirmFirst, openSheet } from "../parts/sheet.js";
import { callAsWatcher, ownWatcher, stopWatching } from "./place.js";
import { watcherBadge } from "./watchers.js";

/** @typedef {import("../../shared/types.js").View} View */

/** @param {View} view */
function items(view) {
  const own = ownWatcher(view);
  if (!own) return null;
  const rename = () => openNaming(gettext("Change name"), own.name, (name) => callAsWatcher("PATCH", { name }));
  const cost = own.wants_seat ? gettext("You stop watching, and lose your place in the queue for a seat.") : gettext("You stop watching this table.");
  return h(
    "div.items",
    view.game && menuItem("heists", "loot", gettext("Past heists"), openHeists),
    menuItem("story", "clock", gettext("What just happened"), openStory),
    menuItem("invite", "plus", gettext("Invite: code %(code)s", { code }), openInvite),
    menuItem("rename", "check", gettext("Change name"), rename),
    languageItem(),
    menuItem("leave", "close", gettext("Leave"), () => confirmFirst(gettext("Leave"), cost, stopWatching)),
  );
}

/** @param {View} view */
export function watchersBar(view) {
  const own = ownWatcher(view);
  return h(
    "div#bar",
    h("span#me", own && watcherBadge(own)),
    button("#open-rules.button.quiet", { action: openRules, "aria-label": gettext("Rules and roles") }, icon("help")),
    button("#open-menu.button.quiet", { action: () => openSheet(gettext("Menu"), items), "aria-label": gettext("Menu") }, icon("menu")),
  );
}
