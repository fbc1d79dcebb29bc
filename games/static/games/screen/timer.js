// The stage's clock, by the server's time: a countdown, the host's talk clock, or a bot Boss's patience.

import { until } from "../shared/clock.js";
import { find } from "../shared/dom.js";
import { gettext } from "../shared/text.js";
import { write } from "./paint.js";
import { sounds } from "./sounds.js";

/** @typedef {{end: string, start?: string, label: string, buzzes?: boolean}} Clock */

const TICK = 100;
const LOUD = 3; // the last seconds, which tick aloud

const timer = find("#timer");
const fuse = find("#fuse");
let ticker = 0;
let secondsShown = 0;

/** @param {import("../shared/types.js").View} view @returns {?Clock} */
function clockOf({ paused, question, deadline, pitches, talk_until }) {
  if (paused || !question) return null;
  if (deadline) return { start: question.at, end: deadline, label: "" };
  if (pitches && pitches.waiting_on.length) return { start: question.at, end: pitches.until, label: gettext("Pitch") };
  return talk_until ? { end: talk_until, label: gettext("Talk"), buzzes: true } : null;
}

/** @param {Clock} clock */
function tick({ start, end, label, buzzes }) {
  const left = Math.max(0, until(end));
  const seconds = Math.ceil(left / 1000);
  if (seconds === secondsShown - 1 && seconds <= LOUD) (seconds || !buzzes ? sounds.tick : sounds.buzz)();
  secondsShown = seconds;
  write(find(".seconds", timer), String(seconds));
  write(find(".label", timer), seconds || !buzzes ? label : gettext("Time!"));
  timer.classList.toggle("urgent", seconds <= LOUD);
  fuse.style.transform = `scaleX(${start ? left / (Date.parse(end) - Date.parse(start)) : 0})`;
  if (left) ticker = setTimeout(() => tick({ start, end, label, buzzes }), TICK);
}

/** @param {import("../shared/types.js").View} view */
export function setTimer(view) {
  const clock = clockOf(view);
  clearTimeout(ticker);
  timer.hidden = fuse.hidden = !clock;
  if (clock) tick(clock);
}
