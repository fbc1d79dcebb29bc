// Replacing all the rules at once, by a preset or a rule set, in a way that can be undone.

import { remember, visitTo } from "../../shared/memory.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { button } from "../parts/controls.js";
import { insist } from "../server.js";
import { currentView } from "../state.js";

/** @typedef {import("../../shared/types.js").Menu} Menu */

/** @param {object} settings */
export const isInForce = (settings) => JSON.stringify(settings) === JSON.stringify(currentView().settings);

/** A preset leaves the host's pace alone, unless it has one of its own. @param {Menu["presets"][0]} preset @param {Menu} menu */
export const settingsOf = ({ settings }, { usual }) => (settings.pace === usual.pace ? { ...settings, pace: currentView().settings.pace } : settings);

/** @param {object} settings @param {Menu} menu */
export async function replaceRules(settings, menu) {
  const own = !menu.presets.some((preset) => isInForce(settingsOf(preset, menu)));
  if (own && !isInForce(settings)) remember(code, { ownRules: currentView().settings });
  await insist("PATCH", "", { settings });
}

export function undoButton() {
  const settings = visitTo(code).ownRules;
  const undo = { key: "undo-rules", action: () => insist("PATCH", "", { settings }) };
  return settings && !isInForce(settings) && button(".button.wide.small", undo, gettext("Back to your own rules"));
}
