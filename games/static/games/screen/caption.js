// The words under the players: the story's sentence, the question, and a smaller line for bots' remarks and other news.

import { until } from "../shared/clock.js";
import { h } from "../shared/render.js";
import { gettext, ngettext } from "../shared/text.js";
import { meetingIn } from "./bargains.js";
import { faceTag, nameOf, nameTag, playersIn } from "./pieces.js";
import { hasPitched } from "./pitches.js";
import { remarks } from "./remarks.js";
import { sounds } from "./sounds.js";
import { redrawAfter } from "./state.js";

const MOST_NAMED = 4; // a longer list of players has only their faces
const NEWS_LASTS = 5000;
const SHOWN_ELSEWHERE = ["claim_posted", "heist_succeeded", "loot_taken"];

/** Keeps a short last word with the one before, so that no sum is left on a line by itself. @param {string} text */
function withoutOrphan(text) {
  const ending = / (\S+ \S{1,5})$/.exec(text);
  return ending ? [text.slice(0, ending.index + 1), h("span.unbroken", ending[1])] : text;
}

/** @param {View} view */
function questionText(view) {
  const { question, pitches, players_needed } = view;
  if (players_needed) return ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", players_needed);
  if (view.unattended) return gettext("The bots are waiting for a person to take their seat back.");
  if (!pitches) return question ? question.text : "";
  const name = nameOf(view, view.boss);
  return pitches.waiting_on.length
    ? gettext("%(name)s can't hear you. Pitch on your phone.", { name })
    : gettext("%(name)s is choosing a team. Any offers?", { name });
}

/** @param {string} label @param {View} view @param {number[]} seats */
function listOf(label, view, seats) {
  const players = playersIn(view, seats);
  return players.length && h("span.list", h("span.display", label), players.map(players.length > MOST_NAMED ? faceTag : nameTag));
}

/** What the room can do about the question, or whom it waits for. @param {View} view */
function hint(view) {
  const { question, pitches, draft, deadline } = view;
  if (!question || view.unattended || view.paused) return null;
  if (pitches && pitches.held_by.length) return listOf(gettext("Waiting for"), view, pitches.held_by);
  if (question.kind === "team") return draft && draft.team.length > 1 && listOf(gettext("The Boss has in mind"), view, draft.team);
  if (question.can_hold && question.standoff) return gettext("Want to haggle? Tap “Hold it!” now.");
  if (question.countdown) return deadline && gettext("If your phone asks, answer now. Silence is a pass.");
  return question.window && listOf(gettext("Waiting for"), view, view.waiting_on);
}

/** The newest aside that is still true, and that has no picture. @param {Frame} frame @param {boolean} covered */
function asideText(frame, covered) {
  const meeting = !covered && meetingIn(frame);
  /** @param {Beat} beat */
  function needsWords({ aside, bargain, n }) {
    const kind = aside && aside.kind;
    if (meeting && ((meeting.aside && meeting.aside.n === n) || (meeting.bargain && meeting.bargain.id === bargain))) return false;
    if (kind === "offer") return frame.view.bargains.some((it) => it.id === bargain && it.state === "open");
    return !frame.beat || (kind !== "true" && kind !== "rivals");
  }
  const newest = frame.asides.filter(needsWords).pop();
  return newest && newest.text;
}

/** The newest line of the story's log, for a few seconds. @param {View} view */
function logLine({ story }) {
  const line = story.filter((it) => !it.kind && !it.aside && !SHOWN_ELSEWHERE.includes(it.event.kind)).pop();
  const left = line ? until(line.at) + NEWS_LASTS : 0;
  redrawAfter(left);
  return line && left > 0 && line.text;
}

/** Once the pitches have taken its place, the previous heist is told a sentence at a time. @param {View} view */
function reminder({ question, previous_heist, players }) {
  if (!question || question.kind !== "team" || !previous_heist || !players.some(hasPitched)) return null;
  const sentences = [...previous_heist.words, ...previous_heist.lines];
  const waited = Math.max(0, -until(question.at));
  redrawAfter(NEWS_LASTS - (waited % NEWS_LASTS));
  return sentences.length && h("span.list", h("span.display", gettext("Previous heist")), sentences[Math.floor(waited / NEWS_LASTS) % sentences.length]);
}

/** @param {Frame} frame @param {?import("./seating.js").Seating} seating Null while a scene hides the players. */
export function captions(frame, seating) {
  const { view, beat } = frame;
  const { question } = view;
  const spoken = !(beat && question && question.window) && remarks(view, seating);
  // A question that opens under a scene takes the smaller line until that scene ends, unless only bots are asked.
  const forBots = question && !question.window && !view.pitches && playersIn(view, question.seats).every((it) => it.bot);
  const asked = beat && (spoken || forBots) ? "" : questionText(view);
  const taken = Boolean(beat && asked);
  const small = !taken && !spoken && (asideText(frame, !seating) || (!beat && (logLine(view) || hint(view) || reminder(view))));
  const chime = (/** @type {Element} */ _, /** @type {boolean} */ isNew) => isNew && !beat && sounds.ask();
  return [
    spoken,
    h("div.small-print.fit", { class: { empty: !small } }, h("p#news", small)),
    h("div.caption.fit.on-paper", { class: { empty: !beat } }, h("p#caption", { "aria-live": "polite" }, beat && withoutOrphan(beat.text))),
    h(
      "div.question.fit",
      { class: { "on-gold": taken, "on-paper": !beat, under: beat, empty: beat && !asked } },
      h("p#question", { "aria-live": "polite" }, withoutOrphan(asked)),
    ),
    question && question.window && h("span", { key: question.id, drawn: chime }),
  ];
}
