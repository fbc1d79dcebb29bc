// Replacing all the rules at once, by a preset or a rule set, in a way that can be undone.

import { remember, visitTo } from "../../shared/memory.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { button } from "../parts/controls.js";
import { insist } from "../server.js";
import { currentView } from "../state.js";

const MOST_KEPT = 5;

/** @param {object} settings */
export const isInForce = (settings) => JSON.stringify(settings) === JSON.stringify(currentView().settings);

/** A preset leaves the host's pace alone, unless it has one of its own. @param {Menu["presets"][0]} preset @param {Menu} menu */
export const settingsOf = ({ settings }, { usual }) => (settings.pace === usual.pace ? { ...settings, pace: currentView().settings.pace } : settings);

const ownRules = () => visitTo(code).ownRules || [];

/** @param {object} settings @param {Menu} menu */
export async function replaceRules(settings, menu) {
  const known = [settings, ...ownRules(), ...menu.presets.map((preset) => settingsOf(preset, menu))];
  if (!known.some(isInForce)) remember(code, { ownRules: [currentView().settings, ...ownRules()].slice(0, MOST_KEPT) });
  await insist("PATCH", "", { settings });
}

/** Each tap goes one set further back, and then round again. @param {Menu} menu */
export function undoButton(menu) {
  const kept = ownRules();
  const at = kept.findIndex(isInForce);
  const settings = kept[(at + 1) % kept.length];
  if (!settings || isInForce(settings)) return null;
  const label = at < 0 ? gettext("Back to your own rules") : gettext("Your other rules");
  return button("#undo-rules.button.primary.wide.small", { key: "undo-rules", action: () => replaceRules(settings, menu) }, label);
}
