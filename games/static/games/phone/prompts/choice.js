// Questions that one tap answers: the getaway, a target, a spare cut, a pick.

import { icon, make } from "../../shared/dom.js";
import { button } from "../parts/controls.js";
import { answer, playerAt } from "../table.js";

/** @typedef {import("../../shared/types.js").Prompt} Prompt */
/** @typedef {import("./prompt.js").Panel} Panel */

/** @param {Prompt} prompt @param {HTMLElement} controls @returns {Panel} */
const panel = (prompt, controls) => ({ element: make("div", "ask on-gold", make("h2", "", prompt.text), controls) });

/** @param {Prompt} prompt */
export function rollPanel(prompt) {
  const label = [icon("die-5"), make("span", "", prompt.labels[0])];
  return panel(
    prompt,
    button("roll", "button danger wide huge", label, () => answer(prompt, prompt.options)),
  );
}

/** @param {Prompt} prompt @param {import("../../shared/types.js").View} view */
export function choosePanel(prompt, view) {
  const isLoot = prompt.kind === "pick";
  const options = [...new Set(prompt.options)];
  const buttons = (isLoot ? options.reverse() : options).map((option) => {
    const label = make("span", "outcome", prompt.labels[prompt.options.indexOf(option)]);
    const choose = () => answer(prompt, [option]);
    if (isLoot) return button(`option-${option}`, "button cash", label, choose);
    const { mark } = playerAt(view, option);
    const control = button(`option-${option}`, "chip", [icon(`mark-${mark}`, "emblem"), label], choose);
    control.dataset.mark = String(mark);
    return control;
  });
  return panel(prompt, make("div", isLoot ? "picks" : buttons.length > 3 ? "pairs" : "options", ...buttons));
}
