// The words under the players: the story's sentence, the question, and a smaller line for bots' remarks and other news.

import { until } from "../shared/clock.js";
import { h } from "../shared/render.js";
import { gettext, ngettext } from "../shared/text.js";
import { dealing } from "./bargains.js";
import { face, nameOf, nameTag, playersIn } from "./pieces.js";
import { remarks } from "./remarks.js";
import { sounds } from "./sounds.js";
import { redrawAfter } from "./state.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/timeline.js").Frame} Frame */

const MOST_NAMED = 4; // a longer list of players has only their faces
const NEWS_LASTS = 5000;
const SHOWN_ELSEWHERE = ["claim_posted", "loot_taken"];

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
  if (pitches && pitches.waiting_on.length) {
    return gettext("%(name)s is a bot, and can't hear you. Make your pitch on your phone.", { name: nameOf(view, view.boss) });
  }
  return question ? question.text : "";
}

/** @param {string} label @param {View} view @param {number[]} seats */
function listOf(label, view, seats) {
  const players = playersIn(view, seats);
  /** @param {import("../shared/types.js").Player} player */
  const faceOnly = (player) => h("span.player", { role: "img", "aria-label": player.name }, face(player));
  return players.length && h("span.list", h("span.display", label), players.map(players.length > MOST_NAMED ? faceOnly : nameTag));
}

/** What the room can do about the question, or whom it waits for. @param {View} view */
function hint(view) {
  const { question, pitches, draft, deadline } = view;
  if (!question || view.unattended || view.paused) return null;
  if (pitches && (pitches.held_by || []).length) return listOf(gettext("Waiting for"), view, pitches.held_by);
  if (question.kind === "team") return draft && draft.team.length > 1 && listOf(gettext("The Boss has in mind"), view, draft.team);
  if (question.can_hold && question.standoff) return gettext("Want to haggle? Tap “Hold it!” now.");
  if (question.countdown) return deadline && gettext("If your phone asks, answer now. Silence is a pass.");
  return question.window && listOf(gettext("Waiting for"), view, view.waiting_on);
}

/** The newest line of the story that has no picture, for a few seconds. @param {Frame} frame @param {boolean} covered */
function news(frame, covered) {
  const pictured = !covered && dealing(frame);
  const aside = frame.asides.filter((it) => !pictured || (it !== pictured.aside && (!pictured.bargain || it.bargain !== pictured.bargain.id))).pop();
  if (aside) return aside.text;
  const line = frame.view.story.filter((it) => !it.kind && !it.aside && !SHOWN_ELSEWHERE.includes(it.event.kind)).pop();
  const left = line ? until(line.at) + NEWS_LASTS : 0;
  redrawAfter(left);
  return line && left > 0 && line.text;
}

/** @param {Frame} frame @param {?import("./seating.js").Seating} seating Null while a scene hides the players. */
export function captions(frame, seating) {
  const { view, beat } = frame;
  const { question } = view;
  const asked = questionText(view);
  // A question that opens under a scene takes the smaller line until that scene ends.
  const taken = Boolean(beat && asked);
  const spoken = !taken && remarks(view, seating);
  const small = !taken && !spoken && (news(frame, !seating) || hint(view));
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
