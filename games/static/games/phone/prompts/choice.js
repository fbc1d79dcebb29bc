// Questions that one tap answers: the getaway, a target, a spare cut, a pick.

import { icon, mugshot } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { button } from "../parts/controls.js";
import { rollTip } from "../parts/tips.js";
import { answer } from "../server.js";
import { playerAt } from "../state.js";

/** @typedef {import("./prompt.js").Question} Question */

/** @type {Question} */
export function roll(prompt, view) {
  const props = { key: "roll", action: () => answer(prompt, prompt.options) };
  return [h("h2", prompt.text), rollTip(view), button(".button.danger.wide.huge", props, icon("die-5"), h("span", prompt.labels[0]))];
}

/** @param {import("../../shared/types.js").Prompt} prompt */
const options = (prompt) =>
  [...new Set(prompt.options)].map((option) => ({
    option,
    label: h("span.outcome", prompt.labels[prompt.options.indexOf(option)]),
    props: { key: `option-${option}`, action: () => answer(prompt, [option]) },
  }));

/** @type {Question} */
export function pickLoot(prompt) {
  const buttons = options(prompt).map(({ label, props }) => button(".button.cash", props, label));
  return [h("h2", prompt.text), h("div.picks", buttons.reverse())];
}

/** @type {Question} */
export function choosePlayer(prompt, view) {
  const buttons = options(prompt).map(({ option, label, props }) => {
    const player = playerAt(view, option);
    return button(".chip", { ...props, "data-mark": player.mark }, mugshot(player), label);
  });
  return [h("h2", prompt.text), h(buttons.length > 3 ? "div.pairs" : "div.options", buttons)];
}
