// A chance to use a card. Everyone who is asked sees the very same panel.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { timer } from "../parts/timers.js";
import { answer, insist, send } from "../server.js";

/** The countdown's bar and the button that holds it. @param {import("../../shared/types.js").View} view */
export function countdown({ question, deadline }) {
  if (!question || !deadline) return null;
  const hold = { key: "hold", action: () => send("POST", "holds/", { question: question.id }) };
  return h("div.countdown", timer(deadline, question.at), button(".button.small", hold, gettext("Hold it!")));
}

/** @type {import("./prompt.js").Question} */
export function answerWindow(prompt, view) {
  const option = (/** @type {string} */ key, /** @type {string} */ look) =>
    button(`.button.huge${look}`, { key, action: () => answer(prompt, [key]) }, prompt.labels[prompt.options.indexOf(key)]);
  async function passTurn() {
    await insist("PUT", "standing-pass/", { on: true, turn: view.turn });
    await answer(prompt, ["pass"]).catch(() => {}); // failing that, the standing pass answers it
  }
  return [
    h("h2", prompt.text),
    countdown(view),
    h("div.side-by-side", option("use", ".danger"), option("pass", ".primary")),
    button(".button.wide.small", { key: "pass-turn", action: passTurn }, gettext("Pass for the rest of this turn")),
  ];
}
