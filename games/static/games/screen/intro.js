// The introduction. It plays beside the code, and the game never waits for it.

import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { hush, say, speakingTime } from "./narrator.js";
import { slides } from "./slides.js";
import { book, state, update } from "./state.js";

/** @typedef {import("../shared/types.js").View} View */

const LULL = 6000; // with enough players and no newcomer for this long, it starts by itself
const GLANCE = 1; // seconds to take in a picture

let timer = 0;
let played = false;
let gathered = 0;

function playIntro() {
  clearTimeout(timer);
  played = true;
  update({ slide: 0 });
}

export function stopIntro() {
  if (state.slide === null) return;
  clearTimeout(timer);
  hush();
  update({ slide: null });
}

/** @param {View} view */
export function offerIntro({ status, players, players_needed }) {
  if (status !== "lobby") stopIntro();
  const ready = status === "lobby" && !players_needed ? players.length : 0;
  if (played || ready === gathered) return;
  gathered = ready;
  clearTimeout(timer);
  if (ready) timer = setTimeout(playIntro, LULL);
}

export function introButton() {
  const [onclick, label] = state.slide === null ? [playIntro, gettext("How to play")] : [stopIntro, gettext("Skip")];
  return h("button#play-intro.button", { onclick }, label);
}

/** The slide on show. It waits while the guide covers it, and then starts again. @param {View} view */
export function intro({ settings }) {
  const index = state.slide;
  if (index === null || state.guideOpen || !book.rules.steps.length) return null;
  const all = slides(settings.target);
  const { backdrop, banner, picture, sound, words } = all[Math.min(index, all.length - 1)];
  function begin() {
    const seconds = GLANCE + speakingTime(words);
    const next = () => state.guideOpen || (index === null || index + 1 >= all.length ? stopIntro() : update({ slide: index + 1 }));
    clearTimeout(timer);
    timer = setTimeout(next, seconds * 1000);
    sound();
    say(words, seconds);
  }
  return h(
    "div#intro",
    h("div.slide", { key: index, class: backdrop, "aria-hidden": true, drawn: (_, isNew) => isNew && begin() }, picture, fit("div.title", h("p.banner", banner))),
    fit("div.words.on-paper", h("p#intro-words", { "aria-live": "polite" }, words)),
    h("div#intro-progress", { style: { "--progress": (index + 1) / all.length } }),
  );
}
