// The strip along the top.

import { badge, icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, gettext } from "../../shared/text.js";
import { myself } from "../state.js";
import { openMenu } from "./menu.js";
import { barButtons } from "./public.js";

/** @param {View} view */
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
