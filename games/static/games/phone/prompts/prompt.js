// The panel under the thumb: this player's one question, or else what the table is waiting for.

import { h } from "../../shared/render.js";
import { settleIfNew } from "../parts/controls.js";
import { openPrompt, state } from "../state.js";
import { choosePlayer, pickLoot, roll } from "./choice.js";
import { cutLoot } from "./cut.js";
import { changeOrder, firstWindow, offersOrders } from "./orders.js";
import { buildTeam } from "./team.js";
import { waiting } from "./waiting.js";
import { answerWindow } from "./window.js";

/** @typedef {(prompt: import("../../shared/types.js").Prompt, view: View) => Child} Question */
/**
 * A panel with a new key is a new element, which slides in and ignores taps for a moment.
 * @typedef {{kind: string, key?: string, look?: string, content: Child}} Panel
 */

/** By the prompt's kind. Any other kind is a choice of player. @type {Record<string, Question>} */
const QUESTIONS = { window: answerWindow, team: buildTeam, cut: cutLoot, roll, pick: pickLoot };

/** @param {View} view @returns {Panel} */
function panelFor(view) {
  const prompt = openPrompt(view);
  if (state.changingOrder && !view.paused) return { kind: "change-order", content: changeOrder(view) };
  if (!prompt) return waiting(view);
  if (offersOrders(prompt)) return { kind: "orders", key: prompt.id, content: firstWindow(view) };
  return { kind: prompt.kind, key: prompt.id, content: (QUESTIONS[prompt.kind] || choosePlayer)(prompt, view) };
}

/** @param {View} view */
export function promptPanel(view) {
  const prompt = openPrompt(view);
  const { kind, key, look = "on-gold", content } = panelFor(view);
  const data = { "data-one-tap": true, "data-kind": kind, "data-prompt": prompt && prompt.id };
  return h("div.ask", { key: `${kind} ${key}`, class: look, drawn: settleIfNew, ...data }, content);
}
