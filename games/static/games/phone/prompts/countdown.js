// A window's countdown. Silence passes only for somebody who was shown it, so the page tells the server when it was.

import { call } from "../../shared/api.js";
import { until } from "../../shared/clock.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { button } from "../parts/controls.js";
import { timer } from "../parts/timers.js";
import { send } from "../server.js";
import { openPrompt, state } from "../state.js";

/** A phone that wakes with less than this left has not given its owner a chance, so the table waits for them. */
const FAIR_CHANCE = 2000;

/** Send a report once, or again after a failure. @param {string} report @param {{question?: string}} body */
async function reportOnce(report, body) {
  const { reported, token } = state;
  if (reported.has(report)) return;
  reported.add(report);
  await call("POST", `tables/${code}/shown/`, { token, body }).catch(() => reported.delete(report));
}

/** Tell the server that a person holds this seat, and not a program that is always watching. */
export const reportPage = () => reportOnce("page", {});

/** It runs just before the browser paints, which a hidden or frozen page does not. */
function reportCountdown() {
  const { view, sheet } = state;
  const prompt = view && openPrompt(view);
  if (!view || !prompt || !view.deadline || sheet || document.hidden) return;
  if (until(view.deadline) >= FAIR_CHANCE) reportOnce(`${prompt.id} ${view.deadline}`, { question: prompt.id });
}

/** The bar, and the button that stops it for a bargain. A window that waits for somebody has no bar. @param {View} view */
export function countdown({ question, deadline, waiting_on }) {
  if (!question || !question.can_hold) return null;
  const end = deadline || (!waiting_on.length && question.open_until && until(question.open_until) > 0 && question.open_until);
  const hold = { key: "hold", action: () => send("POST", "holds/", { question: question.id }) };
  return h(
    "div.countdown",
    { drawn: () => requestAnimationFrame(reportCountdown) },
    end ? timer(end, question.counts_from || question.at) : h("p", gettext("Want to bargain first?")),
    button(".button.small", hold, gettext("Hold it!")),
  );
}
