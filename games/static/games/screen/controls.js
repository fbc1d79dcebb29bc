// The few things that can be pressed, by mouse, keyboard or remote. During play they show only while somebody is at them.

import { followArrow } from "../shared/arrows.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { hostButton } from "./laptop.js";
import { hasVoice, hush, narratorOff } from "./narrator.js";
import { musicOff, soundState, toggleMusic, toggleMute, unlockSound } from "./speaker.js";
import { preference, redrawAfter, state, update } from "./state.js";

const LINGER = 5000; // how long the buttons stay after a key or the mouse
const JUST_NOW = 1000;

// A television's Chromium 68 does not pass on the system's setting, so the screen has a switch of its own.
const stillChosen = preference("still");
const stillSystem = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether each scene is a still picture. */
export const still = () => stillChosen.on || stillSystem.matches;

let touched = -Infinity;

const toggleGuide = () => update({ guideOpen: !state.guideOpen });

/** A screen that is silent because the browser blocks it is not muted as well: the same press lets the sound in. */
function toggleSound() {
  hush();
  if (soundState() !== "blocked") toggleMute();
}

function toggleNarrator() {
  hush();
  narratorOff.toggle();
}

/** @type {Record<string, () => void>} */
const SHORTCUTS = { m: toggleSound, b: toggleMusic, n: toggleNarrator, r: toggleGuide, s: () => stillChosen.toggle() };

export function stillButton() {
  const props = { "aria-pressed": stillChosen.on, "aria-keyshortcuts": "S", onclick: SHORTCUTS.s };
  return !stillSystem.matches && h("button#still.button", props, gettext("Still pictures"));
}

export const soundHint = () =>
  soundState() === "blocked" && fit("div#sound-hint.on-orange", h("p.display", icon("sound-off"), " ", gettext("Any key for sound")));

/** @param {View} view */
export function controls(view) {
  const muted = soundState() === "muted";
  const lingering = touched + LINGER - performance.now();
  redrawAfter(lingering);
  /** @param {string} id @param {string} key @param {object} props @param {Child} face */
  const button = (id, key, props, face) =>
    h("button.button", { id, "aria-keyshortcuts": key.toUpperCase(), onclick: SHORTCUTS[key], ...props }, face);
  const narrator = { "aria-pressed": narratorOff.on, "aria-label": gettext("Silence the narrator") };
  return h(
    "div#controls",
    { class: { idle: lingering <= 0 }, onfocusin: wake },
    button("mute", "m", { "aria-pressed": muted, "aria-label": gettext("Mute") }, icon(muted ? "sound-off" : "sound-on")),
    button("music", "b", { "aria-pressed": musicOff.on, "aria-label": gettext("Turn off the music") }, icon(musicOff.on ? "music-off" : "music-on")),
    hasVoice() && button("narrator", "n", narrator, icon(narratorOff.on ? "speech-off" : "speech-on")),
    hostButton(view),
    button("open-guide", "r", { "aria-haspopup": "dialog" }, gettext("Rules")),
  );
}

function wake() {
  if (performance.now() - touched < JUST_NOW) return;
  touched = performance.now();
  update();
}

/** Every key lets the sound in, and also does its own job. @param {KeyboardEvent} event @param {() => void} onEscape */
function onKey(event, onEscape) {
  const typing = event.target instanceof HTMLInputElement;
  const shortcut = SHORTCUTS[event.key.toLowerCase()];
  if (!followArrow(event) && !typing && !event.ctrlKey && !event.metaKey && !event.altKey) {
    if (shortcut) shortcut();
    else if (event.key === "Escape" && !state.guideOpen) onEscape();
  }
  unlockSound();
  wake();
}

/** @param {() => void} onEscape */
export function listenToKeys(onEscape) {
  document.addEventListener("keydown", (event) => onKey(event, onEscape));
  document.addEventListener("click", unlockSound);
  document.addEventListener("pointermove", wake);
}
