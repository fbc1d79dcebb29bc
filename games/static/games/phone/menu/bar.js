// The strip along the top.

import { badge, icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { myself } from "../state.js";
import { openMenu } from "./menu.js";
import { openRules } from "./rules.js";

/** @param {() => void} menu Opens the menu. */
export const barButtons = (menu) => [
  button("#open-rules.button.quiet", { action: openRules, "aria-label": gettext("Rules and roles") }, icon("help")),
  button("#open-menu.button.quiet", { action: menu, "aria-label": gettext("Menu") }, icon("menu")),
];

/** @param {import("../../shared/types.js").View} view */
export function bar(view) {
  const player = myself(view);
  const race = gettext("%(cash)s of %(target)s", { cash: dollars(player.cash), target: dollars(view.settings.target) });
  return h(
    "div#bar",
    h("span#me", badge(player)),
    h("span#my-cash.display.accent", view.status === "playing" && race),
    barButtons(openMenu),
  );
}

/** Polling is as good as a socket to a player, only slower. @param {import("../state.js").State} state */
export function connectionNotice({ connection, refusal }) {
  const words = { connecting: "", live: "", polling: gettext("Slow connection"), offline: refusal || gettext("Reconnecting…") };
  return h("p#connection", { role: "status" }, icon("offline"), " ", h("span", words[connection]));
}
