// The parts of the bar and the menu that need no seat. Players, watchers and a shared phone all have them.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { openHeists } from "../board/heists.js";
import { code } from "../context.js";
import { openInvite } from "../lobby/invite.js";
import { button, menuItem } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { openTips } from "../parts/tips-sheet.js";
import { openRules } from "./rules.js";

/** @param {() => void} menu Opens the menu. */
export const barButtons = (menu) => [
  button("#open-rules.button.quiet", { action: openRules, "aria-label": gettext("Rules and roles") }, icon("help")),
  button("#open-menu.button.quiet", { action: menu, "aria-label": gettext("Menu") }, icon("menu")),
];

function openStory() {
  const drawn = (/** @type {Element} */ log, /** @type {boolean} */ isNew) =>
    isNew && requestAnimationFrame(() => log.scrollIntoView(false));
  openSheet(gettext("What just happened"), ({ story }) =>
    h("ol.log", { drawn }, story.map(({ n, text }) => text && h("li", { key: n }, text))),
  );
}

/** @param {View} view */
export const tableItems = (view) => [
  view.game && menuItem("heists", "loot", gettext("Past heists"), openHeists),
  menuItem("story", "clock", gettext("What just happened"), openStory),
  menuItem("tips", "help", gettext("Tips"), openTips),
  menuItem("invite", "plus", gettext("Invite: code %(code)s", { code }), openInvite),
];
