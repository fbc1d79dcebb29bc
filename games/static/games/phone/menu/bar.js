// The strip along the top.

import { badge, find } from "../../shared/dom.js";
import { dollars, gettext } from "../../shared/text.js";
import { onTap, redraw, write } from "../parts/controls.js";
import { myself, table } from "../table.js";
import { openMenu } from "./menu.js";
import { openRules } from "./rules.js";

/** @param {import("../../shared/types.js").View} view */
export function drawBar(view) {
  const player = myself(view);
  const race = gettext("%(cash)s of %(target)s", { cash: dollars(player.cash), target: dollars(view.settings.target) });
  redraw(find("#me"), [player.name, player.mark], () => [badge(player)]);
  write(find("#my-cash"), view.status === "playing" ? race : "");
}

/**
 * Polling is as good as a socket to a player, only slower.
 *
 * @param {import("../../shared/connection.js").State} state
 */
export function drawConnection(state) {
  const words = { connecting: "", live: "", polling: gettext("Slow connection"), offline: gettext("Reconnecting…") };
  document.body.dataset.connection = state;
  const refusal = state === "offline" && table.connection && table.connection.refusal;
  write(find("#connection span"), refusal && !refusal.passing ? refusal.message : words[state]);
}

onTap(find("#open-rules"), openRules);
onTap(find("#open-menu"), openMenu);
