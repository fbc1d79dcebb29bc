// The stage's clock, by the server's time: a countdown, a standoff, the host's talk clock, or a bot Boss's patience.

import { until } from "../shared/clock.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { sounds } from "./sounds.js";
import { redrawAfter } from "./state.js";

/** @typedef {{end: string, start?: ?string, label?: string, buzzes?: boolean}} Clock */

const LOUD = 3; // the last seconds, which tick aloud

/** @param {View} view @returns {?Clock} */
function clockOf({ paused, question, deadline, pitches, talk_until }) {
  if (paused || !question) return null;
  if (deadline) return { start: question.counts_from, end: deadline };
  if (question.standoff && question.open_until && until(question.open_until) > 0) return { end: question.open_until };
  // Translators: on a clock. The time that people have to sell themselves to a bot Boss.
  if (pitches && !pitches.held_by.length) return { end: pitches.until, label: gettext("Pitch") };
  return talk_until ? { end: talk_until, label: gettext("Talk"), buzzes: true } : null;
}

/** @param {View} view */
export function timer(view) {
  const clock = clockOf(view);
  if (!clock) return null;
  const { start, end, label, buzzes } = clock;
  // A countdown stays full until the scene above it ends.
  const left = Math.max(0, start && until(start) > 0 ? Date.parse(end) - Date.parse(start) : until(end));
  const seconds = Math.ceil(left / 1000);
  if (left) redrawAfter(until(end) - (seconds - 1) * 1000);
  const sound = seconds || !buzzes ? sounds.tick : sounds.buzz;
  const tick = (/** @type {Element} */ _, /** @type {boolean} */ isNew) => isNew && seconds <= LOUD && until(end) > -1000 && sound();
  return h(
    "p#timer",
    { role: "timer", class: { urgent: seconds <= LOUD } },
    h("span.seconds.display", { key: seconds, drawn: tick }, String(seconds)),
    label && h("span.label.display", seconds || !buzzes ? label : gettext("Time!")),
  );
}
