// The middle of the table between beats: the question, who it waits for, the getaway and the loot.

import { ART, find, make } from "../shared/dom.js";
import { dollars, gettext, ngettext } from "../shared/text.js";
import { paint, setVariables, write } from "./paint.js";
import { badges, dieFace, lootCard, nameOf, needed, omen, picture, pursuitCard } from "./pieces.js";
import { sounds } from "./sounds.js";
import { setTimer } from "./timer.js";
import { drawTip } from "./tip.js";

/** @typedef {import("../shared/types.js").View} View */

/** The view's `phase` runs ahead of the story, so during a beat only these move it on. */
const OPENS_PHASE = new Map([
  ["turn_started", "forming"],
  ["die_rolled", "pursuit"],
  ["pursuit_drawn", "pursuit"],
  ["heist_busted", "double_cross"],
  ["heist_succeeded", "payoff"],
]);

const GLIMPSE = 250; // a briefer beat leaves the caption alone, which would only flicker

let asked = "";

/** @param {string} label @param {Node[]} pieces */
function prop(label, pieces) {
  return [make("div", "pieces", ...pieces), make("p", "label display", label)];
}

/** @param {View} view */
function getaway(view) {
  const { die, calls, pursuit_card } = view;
  const rescued = !view.failing && (pursuit_card || Number(die) - calls) < needed(view);
  const verdict = rescued ? gettext("Saved!") : gettext("Needs %(least)s · %(omen)s", { least: needed(view), omen: omen(view) });
  if (view.outcome === "success" || view.outcome === "busted") return [];
  if (pursuit_card !== null) return prop(verdict, [pursuitCard(pursuit_card)]);
  if (die === null) return [];
  const sum = calls ? [make("span", "sum display", gettext("−%(calls)s = %(total)s", { calls, total: die - calls }))] : [];
  return prop(verdict, [dieFace(die), make("span", "visually-hidden", gettext("The die shows %(die)s", { die })), ...sum]);
}

/** @param {View} view */
function loot({ loot: faceUp, face_down, players }) {
  const cards = [...[...faceUp].reverse(), ...Array(face_down).fill(null)].map(lootCard);
  const hidden = ngettext("%(count)s loot card", "%(count)s loot cards", face_down);
  if (cards.length) return prop(face_down ? hidden : gettext("The loot"), cards);
  const haul = players.reduce((sum, player) => sum + player.takings, 0);
  return haul ? prop(gettext("The haul"), [picture(`${ART}props/money-bag.svg`), make("span", "sum display", dollars(haul))]) : [];
}

/** @param {View} view */
function questionOf(view) {
  const { question, pitches, players_needed } = view;
  if (players_needed) return ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", players_needed);
  if (pitches && pitches.waiting_on.length) {
    return gettext("%(name)s is a bot, and can't hear you. Make your pitch on your phone.", { name: nameOf(view, view.boss) });
  }
  if (question) return question.text;
  if (view.outcome === "success") return gettext("Payday!");
  if (view.outcome === "caught") return gettext("Caught!");
  return view.outcome ? gettext("Busted!") : "";
}

/** @param {View} view */
function waitingFor(view) {
  const { question, pitches } = view;
  if (!question) return [];
  if (question.countdown) return [gettext("Use your card or pass. Silence is a pass.")];
  const seats = pitches && pitches.waiting_on.length ? pitches.waiting_on : view.waiting_on;
  return [make("span", "display", gettext("Waiting for")), " ", ...badges(view, seats)];
}

/** @param {import("../shared/timeline.js").Frame} frame @param {import("../shared/rules.js").RuleBook} book */
export function drawStage({ view, beat }, book) {
  const { question, story } = view;
  write(find("#turn"), gettext("Heist %(turn)s", { turn: view.turn }));
  const phase = beat ? OPENS_PHASE.get(beat.event.kind) : view.phase;
  if (phase) {
    for (const step of find("#phases").children) step.setAttribute("aria-current", String(step.getAttribute("data-phase") === phase));
  }

  write(find("#question"), questionOf(view));
  find(".question").classList.toggle("display", !question || Boolean(question.window)); // no name is in those
  if (question && question.window && question.id !== asked) sounds.ask();
  if (question) asked = question.id;
  paint(find("#waiting"), [question, view.waiting_on, view.pitches], () => waitingFor(view));
  setTimer(view);

  paint(find("#getaway"), [view.die, view.calls, view.pursuit_card, view.failing, view.outcome], () => getaway(view));
  find("#getaway").classList.toggle("failing", view.failing);
  const dealt = find("#loot").childElementCount === 0 || Boolean(beat && beat.event.kind === "loot_flipped");
  paint(find("#loot"), [view.loot, view.face_down, view.players.map((it) => it.takings)], () => {
    setVariables(find("#loot"), { entrance: dealt ? "turn-over" : "none" });
    return loot(view);
  });
  drawTip(view, book);
  find("#props").classList.toggle("bare", !find("#props").textContent);
  find("#stage").dataset.outcome = view.outcome || "";
  find("#paused").hidden = !view.paused;
  if (beat && Date.parse(beat.until) - Date.parse(beat.at) < GLIMPSE) return;
  // The last two words stay together, so that no sum is left on a line by itself.
  write(find("#caption"), story.length ? story[story.length - 1].text.replace(/ (\S{1,5})$/, "\u00a0$1") : "");
}
