// A chance to use a card, for a player who answers by hand. Everyone who is asked sees the very same panel.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { warning } from "../parts/pieces.js";
import { answer } from "../server.js";
import { countdown } from "./countdown.js";
import { changeOrderButton } from "./orders.js";

/** @type {import("./prompt.js").Question} */
export function answerWindow(prompt, view) {
  const option = (/** @type {string} */ key, /** @type {string} */ look) =>
    button(`.button.huge${look}`, { key, action: () => answer(prompt, [key]) }, prompt.labels[prompt.options.indexOf(key)]);
  return [
    h("h2", prompt.text),
    countdown(view),
    prompt.warnings.map((text, at) => text && h("p", warning(gettext("%(answer)s: %(warning)s", { answer: prompt.labels[at], warning: text })))),
    h("div.side-by-side", option("use", ".danger"), option("pass", ".primary")),
    !view.standoff && changeOrderButton(),
  ];
}
