// The named games that a host picks from.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { state } from "../state.js";
import { fetchHostMenu } from "./host-menu.js";
import { isInForce, replaceRules, settingsOf, undoButton } from "./replacing.js";
import { openLoading, openSharing } from "./rule-sets.js";
import { openSettings } from "./settings.js";

/** @param {Menu["presets"][0]} preset @param {Menu} menu */
function option(preset, menu) {
  const { name, title, description, turns } = preset;
  const settings = settingsOf(preset, menu);
  const pressed = isInForce(settings);
  return button(
    ".option",
    { key: `preset-${name}`, pressed, action: () => replaceRules(settings, menu) },
    h("span.display", pressed && icon("check"), title),
    h("small", description, " ", state.book.length(turns)),
  );
}

export async function openPresets() {
  const menu = await fetchHostMenu();
  openSheet(gettext("The next game"), () => [
    h("div.options", menu.presets.map((preset) => option(preset, menu))),
    undoButton(menu),
    button(".button.wide", { key: "details", action: openSettings }, gettext("Details")),
    h(
      "div.side-by-side",
      button(".button.small", { key: "share-rules", action: openSharing }, gettext("Share rules")),
      button(".button.small", { key: "load-rules", action: () => openLoading(menu) }, gettext("Load rules")),
    ),
  ]);
}
