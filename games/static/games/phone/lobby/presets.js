// The named games that a host picks from.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { insist } from "../server.js";
import { state } from "../state.js";
import { fetchHostMenu } from "./host-menu.js";
import { openSettings } from "./settings.js";

/** @param {import("../../shared/types.js").Menu["presets"][0]} preset @param {import("../../shared/types.js").View} view */
function option({ name, title, description, turns, settings }, view) {
  const pressed = JSON.stringify(settings) === JSON.stringify(view.settings);
  return button(
    ".option",
    { key: `preset-${name}`, pressed, action: () => insist("PATCH", "", { settings }) },
    h("span.display", pressed && icon("check"), title),
    h("small", description, " ", state.book.length(turns)),
  );
}

export async function openPresets() {
  const { presets } = await fetchHostMenu();
  openSheet(gettext("The next game"), (view) => [
    h("div.options", presets.map((preset) => option(preset, view))),
    button(".button.wide", { key: "details", action: openSettings }, gettext("Details")),
  ]);
}
