// The panel under the thumb: this player's one question, or else what the table is waiting for.

import { fill, find } from "../../shared/dom.js";
import { settle, write } from "../parts/controls.js";
import { myself } from "../table.js";
import { choosePanel, rollPanel } from "./choice.js";
import { cutPanel } from "./cut.js";
import { teamPanel } from "./team.js";
import { waitingFacts, waitingPanel } from "./waiting.js";
import { windowPanel } from "./window.js";

/** @typedef {import("../../shared/types.js").View} View */
/** @typedef {import("../../shared/types.js").Prompt} Prompt */
/**
 * A panel is built once for its question, so that it keeps half-made choices.
 *
 * @typedef {{element: HTMLElement, update?: (view: View) => void}} Panel
 */

/** @type {Record<string, (prompt: Prompt, view: View) => Panel>} */
const PANELS = { window: windowPanel, team: teamPanel, cut: cutPanel, roll: rollPanel };
const BUZZ = 60;
const holder = find("#prompt");
/** @type {?Panel} */
let panel = null;
let shown = "";

/** Who is asked is public, so a buzz gives nothing away. Browsers allow none before the first tap. */
function buzz() {
  const { userActivation } = navigator;
  if (navigator.vibrate && userActivation && userActivation.hasBeenActive) navigator.vibrate(BUZZ);
}

/** @param {View} view */
export function drawPrompt(view) {
  const prompt = view.paused || myself(view).stand_in ? null : view.prompt;
  const key = prompt ? prompt.id : waitingFacts(view);
  if (!panel || key !== shown) {
    const hadFocus = holder.contains(document.activeElement);
    shown = key;
    panel = prompt ? (PANELS[prompt.kind] || choosePanel)(prompt, view) : waitingPanel(view);
    Object.assign(panel.element.dataset, {
      oneTap: "",
      kind: prompt ? prompt.kind : "waiting",
      prompt: prompt ? prompt.id : "",
    });
    fill(holder, [panel.element]);
    settle(panel.element);
    write(find("#asked"), prompt ? prompt.text : "");
    if (hadFocus) holder.focus({ preventScroll: true });
    if (prompt) buzz();
  }
  if (panel.update) panel.update(view);
}
