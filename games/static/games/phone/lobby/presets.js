// The named games that a host picks from.

import { icon, make } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/text.js";
import { button, pressed, redraw } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { current, insist } from "../table.js";
import { hostMenu } from "./host-menu.js";
import { openSettings } from "./settings.js";

/** @param {import("./host-menu.js").Preset} preset @param {boolean} chosen */
function option({ name, title, description, turns, settings }, chosen) {
  const label = [
    make("span", "display", ...(chosen ? [icon("check")] : []), title),
    make("small", "", description, " ", ngettext("About %(count)s turn.", "About %(count)s turns.", turns)),
  ];
  return pressed(
    button(`preset-${name}`, "option", label, () => insist("PATCH", "", { settings })),
    chosen,
  );
}

/** @param {HTMLElement} list @param {import("../../shared/types.js").View} view */
async function drawPresets(list, view) {
  const menu = await hostMenu(view).catch(() => null); // the next view tries again
  if (!menu) return;
  const chosen = JSON.stringify(current().settings);
  redraw(list, [menu.presets, chosen], () =>
    menu.presets.map((it) => option(it, JSON.stringify(it.settings) === chosen)),
  );
}

export async function openPresets() {
  await hostMenu(current());
  const list = make("div", "options");
  openSheet(gettext("The next game"), (body, view) => {
    redraw(body, "", () => [list, button("details", "button wide", gettext("Details"), openSettings)]);
    drawPresets(list, view);
  });
}
