// The one-minute introduction. It plays beside the code, and the game never waits for it.

import { fill, find, stamp } from "../shared/dom.js";
import { dollars, gettext } from "../shared/text.js";
import { fitText } from "./fit.js";
import { guide } from "./guide.js";
import { setVariables, write } from "./paint.js";
import { roleCard } from "./pieces.js";
import { sounds } from "./sounds.js";

/** @typedef {import("../shared/rules.js").RuleBook} RuleBook */

const LENGTH = 60000;
const LULL = 6000; // with enough players and no newcomer for this long, it starts by itself
const GLANCE = 50; // a picture takes as long to take in as this many letters

/** A picture and a sound for each of a turn's steps, by its name. Every edition has them in its own words and order. */
const STEPS = new Map([
  ["deal_roles", { set: "deal", sound: sounds.deal }],
  ["draw_loot", { set: "loot", sound: sounds.cash }],
  ["lock_team", { set: "team", sound: sounds.crew }],
  ["pursuit", { set: "pursuit", sound: sounds.getaway }],
  ["succeed", { set: "cross", sound: sounds.blow }],
  ["divide_loot", { set: "payoff", sound: sounds.vault }],
  ["end", { set: "again", sound: sounds.sneak }],
]);
const GOAL = { set: "goal", sound: sounds.sneak };

const intro = find("#intro");
const scene = find("#intro-scene");
/** @type {?RuleBook} */
let book = null;
let target = 0;
let timer = 0;
let played = false;
let gathered = 0;

/** @param {RuleBook} book */
function script({ rules }) {
  const opening = gettext("You are crooks, and only one of you gets rich. The first to %(target)s wins.", { target: dollars(target) });
  const closing = gettext("Your phone shows what your card does, and asks when you may use it. The rest is talk. Lie freely.");
  return [
    { ...GOAL, words: opening },
    ...rules.steps.map(({ name, text }) => ({ ...(STEPS.get(name) || GOAL), words: text })),
    { set: "phone", sound: sounds.crew, words: closing },
  ];
}

/** @param {number} index */
function showSlide(index) {
  const slides = book ? script(book) : [];
  const slide = slides[index];
  if (!book || !slide) return void stopIntro();
  fill(scene, [stamp(`intro-${slide.set}`)]);
  for (const spot of scene.querySelectorAll("[data-role]")) spot.append(roleCard(spot.getAttribute("data-role"), book));
  write(find("#intro-words"), slide.words);
  setVariables(intro, { progress: (index + 1) / slides.length });
  slide.sound();
  fitText();
  const whole = slides.reduce((sum, { words }) => sum + GLANCE + words.length, 0);
  timer = setTimeout(() => showSlide(index + 1), (LENGTH * (GLANCE + slide.words.length)) / whole);
}

export function playIntro() {
  if (!book || !book.rules.steps.length) return;
  clearTimeout(timer);
  played = true;
  intro.hidden = false;
  showSlide(0);
}

/** @returns {boolean} Whether it was playing. */
export function stopIntro() {
  if (intro.hidden) return false;
  clearTimeout(timer);
  intro.hidden = true;
  fill(scene, []);
  fitText();
  return true;
}

/** @param {import("../shared/types.js").View} view @param {RuleBook} rules */
export function offerIntro({ status, players, players_needed, settings }, rules) {
  target = settings.target;
  book = status === "lobby" ? rules : null;
  if (!book) stopIntro();
  const ready = book && !players_needed ? players.length : 0;
  if (played || ready === gathered) return;
  gathered = ready;
  clearTimeout(timer);
  if (ready) timer = setTimeout(() => guide.open || playIntro(), LULL);
}
