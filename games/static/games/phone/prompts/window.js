// A chance to use a card. Everyone who is asked sees the very same panel.

import { find, stamp } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { button, onTap, redraw } from "../parts/controls.js";
import { timer } from "../parts/timers.js";
import { answer, current, insist, send } from "../table.js";

/**
 * The countdown's bar and the button that holds it, for those who are not asked too.
 *
 * @param {HTMLElement} holder
 *
 * @param {import("../../shared/types.js").View} view
 */
export function drawCountdown(holder, { question, deadline }) {
  holder.hidden = !deadline;
  redraw(holder, deadline, () => {
    if (!question || !deadline) return [];
    const hold = () => send("POST", "holds/", { question: question.id });
    return [timer(deadline, question.at), button("hold", "button small", gettext("Hold it!"), hold)];
  });
}

/** @param {import("../../shared/types.js").Prompt} prompt @returns {import("./prompt.js").Panel} */
export function windowPanel(prompt) {
  const element = stamp("window-panel");
  find("h2", element).textContent = prompt.text;
  prompt.options.forEach((option, at) => {
    const control = find(`[data-key=${option}]`, element);
    control.textContent = prompt.labels[at];
    onTap(control, () => answer(prompt, [option]));
  });
  onTap(find("[data-key=pass-turn]", element), async () => {
    await insist("PUT", "standing-pass/", { on: true, turn: current().turn });
    await answer(prompt, ["pass"]).catch(() => {}); // failing that, the standing pass answers it
  });
  return { element, update: (view) => drawCountdown(find(".countdown", element), view) };
}
