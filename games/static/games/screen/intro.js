// "How to play": a first night's lessons as slides, at any time that somebody asks. The game never waits for it.

import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { hush, say, speakingTime } from "./narrator.js";
import { slides } from "./slides.js";
import { state, update } from "./state.js";

const GLANCE = 2; // seconds to take in a picture and its title

let timer = 0;

export function stopIntro() {
  if (state.slide === null) return;
  clearTimeout(timer);
  hush();
  update({ slide: null });
}

/** @param {View} view */
export function intro(view) {
  const index = state.slide;
  if (index === null || state.guideOpen) return null;
  const all = slides(view);
  const { backdrop, title, picture, sound, words } = all[index];
  const next = () => state.guideOpen || (index + 1 < all.length ? update({ slide: index + 1 }) : stopIntro());
  function begin() {
    const seconds = GLANCE + speakingTime(words);
    clearTimeout(timer);
    timer = setTimeout(next, seconds * 1000);
    sound();
    say(words, seconds);
  }
  return h(
    "section#intro",
    h("div.slide", { key: index, class: backdrop, drawn: (_, isNew) => isNew && begin() }, h("div", { "aria-hidden": true }, picture), fit("div.title", h("h2.banner", title))),
    h("div#intro-progress", { style: { "--progress": (index + 1) / all.length } }),
    h(
      "footer.on-paper",
      fit("div.words", h("p#intro-words", { "aria-live": "polite" }, words)),
      h("button#skip-intro.button", { onclick: stopIntro, drawn: (button, isNew) => isNew && button.focus() }, gettext("Close")),
    ),
  );
}
