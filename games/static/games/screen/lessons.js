// What a first night teaches, one thing at a time as it comes up. intro.js plays the same lessons on request.

import { until } from "../shared/clock.js";
import { h } from "../shared/render.js";
import { dollars, gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { abilities } from "./guide.js";
import { say, speakingTime } from "./narrator.js";
import { portrait } from "./pieces.js";
import { book, redrawAfter, state } from "./state.js";

/** @typedef {keyof ReturnType<lessons>} LessonName */

const SETTLED = 800; // a question that orders answer at once is gone sooner, and gets no lesson
const EACH_LESSON = 15000; // while the team forms

const TAUGHT = "heist.taught-game";

const spoken = new Set();

/**
 * Call it when a game comes into view. Besides a first night, the lessons are given in the first game that this browser
 * shows, and in one that starts during the introduction. @param {View} view
 */
export function planLessons({ game, status }) {
  if (game && status === "playing" && (state.slide !== null || !localStorage.getItem(TAUGHT))) localStorage.setItem(TAUGHT, game);
}

/** In the order of a heist. @param {View} view */
export function lessons({ settings }) {
  const original = settings.edition === "original";
  const target = dollars(settings.target);
  return {
    lie: { title: gettext("You may lie"), words: gettext("Only the team shares the loot. Claim any card.") },
    bargain: {
      title: gettext("You may bribe. You may threaten."),
      words: gettext("Tap a player on your phone to offer cash, or to name your price for not wrecking the job."),
    },
    sides: {
      title: gettext("A card has two sides"),
      words: gettext("One works on the team, the other off it. Hold yours to read it, then give your secret order."),
    },
    getaway: {
      title: gettext("The getaway"),
      words: original
        ? gettext("The Boss turns a Pursuit card. The team is caught unless it is higher than the team's size.")
        : gettext("The Boss rolls a die. The team is caught unless the total is at least %(least)s.", { least: settings.failing_roll + 1 }),
    },
    threat: { title: gettext("Name your price"), words: gettext("One card could turn this getaway. Say that you hold it, true or not, and make a demand.") },
    cross: { title: gettext("The double cross"), words: gettext("The police are gone, but a card that is still face down may yet spoil the job.") },
    loot: {
      title: gettext("Take your cut"),
      words: original && !settings.loot_draft
        ? gettext("Each member gets the share that the Boss promised. The first to %(target)s wins.", { target })
        : gettext("Each member takes one loot card, in the Boss's order. The first to %(target)s wins.", { target }),
    },
    word: { title: gettext("Your word counts"), words: gettext("Cards are dealt afresh each heist, but lies and broken promises stay under your name.") },
  };
}

/** The lesson on lying lasts until each person has made a claim, or the talk has gone on. @param {View} view @param {number} waited @returns {LessonName[]} */
function whileForming({ turn, players, boss }, waited) {
  if (turn > 1) return ["bargain", "word"];
  const pitched = players.every((it) => it.bot || it.claim || it.seat === boss || !it.dealt_in);
  return pitched ? ["bargain"] : waited < EACH_LESSON ? ["lie"] : ["lie", "bargain"];
}

/** The lessons that fit this question. They take turns. @param {View} view @param {number} waited @returns {LessonName[]} */
function due(view, waited) {
  const { question, turn } = view;
  if (!question || !(view.first_night || localStorage.getItem(TAUGHT) === view.game)) return [];
  if (question.standoff) return ["threat"];
  if (question.kind === "team") return turn <= 2 ? whileForming(view, waited) : [];
  // A first heist that is caught never gets as far as the loot.
  const firstLoot = turn === 1 || (turn === 2 && view.previous_heist && view.previous_heist.outcome !== "success");
  if (question.kind === "pick") return firstLoot ? ["loot"] : [];
  if (turn > 1) return [];
  if (question.kind === "roll") return ["getaway"];
  if (question.window === "double_cross") return ["cross"];
  return question.window === "forming" || question.window === "pursuit" ? ["sides"] : [];
}

/** @param {View} view @param {LessonName} name */
function lesson(view, name) {
  const { title, words } = lessons(view)[name];
  function speak() {
    const key = `${view.game} ${name}`;
    if (!spoken.has(key)) say(`${title}. ${words}`, 2 * speakingTime(words));
    spoken.add(key);
  }
  return h("aside#lesson.on-gold", { key: name, drawn: speak }, fit("div.title", h("h3", title)), fit("div.words", h("p", words)));
}

/** @param {import("../shared/types.js").RoleText} role */
function newCard(role) {
  const title = h("h3", h("span", gettext("New in this game:")), " ", role.title);
  return h("aside#lesson.on-gold", { key: role.role }, portrait(role.role), fit("div.title", title), fit("div.words", h("div", abilities(role))));
}

/** The lesson for this moment. In a rematch, it is each card that the last game did without. @param {Frame} frame */
export function lessonStrip({ view, beat }) {
  const { question, story, turn } = view;
  if (!question || beat || view.paused) return null;
  const scenesEnd = story.filter((it) => it.kind).map((it) => -until(it.until));
  const waited = Math.min(-until(question.at), ...scenesEnd);
  const names = due(view, waited);
  const cards = question.kind === "team" && !names.length ? book.rules.roles.filter((it) => book.rules.new_roles.includes(it.role)) : [];
  if (!names.length && (!cards.length || turn > cards.length)) return null;
  if (question.window && waited < SETTLED) {
    redrawAfter(SETTLED - waited);
    return null;
  }
  const step = Math.floor(Math.max(0, waited) / EACH_LESSON);
  redrawAfter(EACH_LESSON * (step + 1) - waited);
  return names.length ? lesson(view, names[step % names.length]) : newCard(cards[(turn - 1 + step) % cards.length]);
}
