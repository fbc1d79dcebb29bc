// Tips for a newcomer. Each is shown during the first heist in which its subject comes up, and depends on no secret.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";

const HAS_PLAYED = "heist.has-played";
/** For each tip, the heist in which this browser first showed it. */
const SHOWN = "heist.tips";

/** In the order in which a heist brings them up. */
export const allTips = () => ({
  pitch: gettext("Peek, then pitch for the team. You may lie."),
  bargain: gettext("You may bribe, and you may threaten. Tap a player."),
  offer: gettext("Money really changes hands. A favour is only a promise."),
  boss: gettext("Tap names to share the loot with. Any of them may be lying."),
  sides: gettext("Your card has two sides: one counts on the team, the other off it."),
  roll: gettext("The Boss rolls a die to get away. Too low, and the team is caught."),
  standoff: gettext("In a standoff, anybody may bluff."),
  word: gettext("Lies come out. Each player’s word is counted beside their name."),
});

/** @typedef {keyof ReturnType<allTips>} Tip */

/** @returns {Partial<Record<Tip, string>>} */
const shown = () => JSON.parse(localStorage.getItem(SHOWN) || "{}");

/** @param {View} view */
const heistOf = ({ game, turn }) => `${game} ${turn}`;

/** Whether this browser has yet to see a game won. */
export const isNewcomer = () => !localStorage.getItem(HAS_PLAYED);

export const stopTips = () => localStorage.setItem(HAS_PLAYED, "yes");

export function restartTips() {
  localStorage.removeItem(HAS_PLAYED);
  localStorage.removeItem(SHOWN);
}

/** The first heist of a first night teaches everybody. @param {Tip} name @param {View} view */
export function teaches(name, view) {
  if (view.first_night && view.turn === 1) return true;
  return isNewcomer() && [undefined, heistOf(view)].includes(shown()[name]);
}

/** @param {Tip} name @param {View} view */
export function tip(name, view) {
  const note = () => localStorage.setItem(SHOWN, JSON.stringify({ [name]: heistOf(view), ...shown() }));
  return teaches(name, view) && h("p.tip", { key: name, drawn: (_, isNew) => isNew && note() }, allTips()[name]);
}

/** The original edition has no die. @param {View} view */
export const rollTip = (view) => view.settings.edition === "revised" && tip("roll", view);
