// Replacing all the rules at once, by a preset or a rule set, in a way that can be undone.

import { remember, visitTo } from "../../shared/memory.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { button } from "../parts/controls.js";
import { insist } from "../server.js";
import { currentView } from "../state.js";

/** @param {object} settings */
export const isInForce = (settings) => JSON.stringify(settings) === JSON.stringify(currentView().settings);

/** @param {object} settings @param {import("../../shared/types.js").Menu} menu */
export async function replaceRules(settings, { presets }) {
  const own = !presets.some((preset) => isInForce(preset.settings));
  if (own && !isInForce(settings)) remember(code, { ownRules: currentView().settings });
  await insist("PATCH", "", { settings });
}

export function undoButton() {
  const settings = visitTo(code).ownRules;
  const undo = { key: "undo-rules", action: () => insist("PATCH", "", { settings }) };
  return settings && !isInForce(settings) && button(".button.wide.small", undo, gettext("Back to your own rules"));
}
