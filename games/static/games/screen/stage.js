// The middle of the table: the question, who it waits for, the getaway, the loot, and the story's sentence.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars, gettext, ngettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { dieFace, emblem, lootCard, nameOf, nameTag, needed, playersIn, prop, pursuitCard } from "./pieces.js";
import { takesOver } from "./scenes.js";
import { sounds } from "./sounds.js";
import { lastHeist } from "./summary.js";
import { timer } from "./timer.js";
import { tip } from "./tip.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/timeline.js").Frame} Frame */

const MOST_NAMED = 4; // more than this are awaited by their emblems

/** Keeps a short last word with the one before, so that no sum is left on a line by itself. @param {string} text */
function withoutOrphan(text) {
  const ending = / (\S+ \S{1,5})$/.exec(text);
  return ending ? [text.slice(0, ending.index + 1), h("span.unbroken", ending[1])] : text;
}

/** The view's `phase` runs ahead of the story, so a scene is placed by what is on the table. @param {Frame} frame */
function phaseOf({ view, beat }) {
  if (!beat || view.question) return view.phase;
  if (view.outcome) return "payoff";
  if (view.die === null && view.pursuit_card === null) return "forming";
  return view.phase === "double_cross" ? view.phase : "pursuit";
}

/** @param {Frame} frame */
function header(frame) {
  const phases = { forming: gettext("The team"), pursuit: gettext("Pursuit"), double_cross: gettext("Double Cross"), payoff: gettext("Payoff") };
  const steps = Object.entries(phases).map(([phase, name]) => h("li", { "aria-current": phase === phaseOf(frame) }, name));
  return h("header", h("h2#turn.tag", gettext("Heist %(turn)s", { turn: frame.view.turn })), fit("div", h("ol#phases.display", steps)));
}

/** @param {string} id @param {string} label @param {import("../shared/render.js").Child} pieces */
const exhibit = (id, label, pieces) => h("div", { id }, h("div.pieces", pieces), h("p.label.display", label));

/** @param {View} view */
function getaway(view) {
  const { die, calls, pursuit_card, failing, outcome } = view;
  if (outcome === "success" || outcome === "busted") return null;
  const least = needed(view);
  const rescued = !failing && (pursuit_card || Number(die) - calls) < least;
  const clear = rescued ? gettext("Saved!") : gettext("Needs %(least)s · Road's clear", { least });
  const verdict = failing ? gettext("Needs %(least)s · Sirens!", { least }) : clear;
  if (pursuit_card !== null) return exhibit("getaway", verdict, pursuitCard(pursuit_card));
  if (die === null) return null;
  const sum = calls && h("span.sum.display", gettext("−%(calls)s = %(total)s", { calls, total: die - calls }));
  return exhibit("getaway", verdict, [dieFace(die), h("span.visually-hidden", gettext("The die shows %(die)s", { die })), sum]);
}

/** @param {View} view */
function loot({ loot: faceUp, face_down, players }) {
  const cards = [...[...faceUp].reverse(), ...Array(face_down).fill(null)].map(lootCard);
  const hidden = ngettext("%(count)s loot card", "%(count)s loot cards", face_down);
  if (cards.length) return exhibit("loot", face_down ? hidden : gettext("The loot"), cards);
  const haul = players.reduce((sum, player) => sum + player.takings, 0);
  return haul ? exhibit("loot", gettext("The haul"), [prop("money-bag"), h("span.sum.display", dollars(haul))]) : null;
}

/** Loot that is face up before the team forms, in the line that the previous heist leaves for it. @param {View} view */
function lootInShort({ loot: faceUp }) {
  return faceUp.length && h("p#loot.short", h("span.display", gettext("The loot")), [...faceUp].reverse().map(lootCard));
}

/** @param {Frame} frame */
function questionText(frame) {
  const { view, beat, building } = frame;
  const { question, pitches, players_needed } = view;
  if (players_needed) return ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", players_needed);
  if (view.unattended) return gettext("The bots are waiting for a person to take their seat back.");
  if (pitches && pitches.waiting_on.length) {
    return gettext("%(name)s is a bot, and can't hear you. Make your pitch on your phone.", { name: nameOf(view, view.boss) });
  }
  if (question) return question.text;
  return beat && !building && !takesOver(frame) ? beat.headline || "" : "";
}

/** @param {Frame} frame */
function asking(frame) {
  const { question } = frame.view;
  const chime = (/** @type {Element} */ _, /** @type {boolean} */ isNew) => isNew && !frame.beat && sounds.ask();
  return h(
    "div.asking",
    { class: { open: question, display: !question || question.window } }, // the display face is not for names
    fit("div.question", h("p#question", { "aria-live": "polite" }, withoutOrphan(questionText(frame)))),
    question && question.window && h("span", { key: question.id, drawn: chime }),
    timer(frame.view),
  );
}

/** @param {View} view */
function waitingFor(view) {
  const { question, pitches } = view;
  if (!question || view.unattended) return null;
  if (question.countdown) return gettext("If your phone asks, answer now. Silence is a pass.");
  if (question.open_until && !view.waiting_on.length) return gettext("Want to haggle? Tap “Hold it!” now.");
  const players = playersIn(view, pitches && pitches.waiting_on.length ? pitches.waiting_on : view.waiting_on);
  /** @param {import("../shared/types.js").Player} player */
  const token = (player) => h("span.player", { "data-mark": player.mark, role: "img", "aria-label": player.name }, emblem(player));
  return players.length && [h("span.display", gettext("Waiting for")), players.map(players.length > MOST_NAMED ? token : nameTag)];
}

/** The sentence of the scene on the stage, and then that of the last one. @param {Frame} frame */
function caption({ view, beat }) {
  const told = beat || view.story.filter((it) => it.kind).pop();
  const sentence = h("p#caption", { "aria-live": "polite" }, told && withoutOrphan(told.text));
  return h("div.caption.fit.on-paper", { class: { live: beat } }, sentence);
}

function paused() {
  return h(
    "div#paused.on-teal",
    { role: "status" },
    h("p.display", icon("pause"), " ", gettext("Paused")),
    h("p", gettext("The host can resume from their phone.")),
  );
}

/** @param {Frame} frame */
export function stage(frame) {
  const { view } = frame;
  const previous = !view.team.length && view.previous_heist;
  const props = h("div", { class: { failing: view.failing } }, getaway(view), loot(view), tip(view));
  return [
    h(
      "section#stage",
      { "data-outcome": view.outcome, class: { "looking-back": previous } },
      header(frame),
      asking(frame),
      previous ? lastHeist(previous) : fit("div#props", props),
      h("div.footer", h("p#waiting", waitingFor(view)), previous && lootInShort(view)),
      view.paused && paused(),
    ),
    caption(frame),
  ];
}
