// The few things that can be pressed, by mouse, keyboard or remote.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { stopIntro } from "./intro.js";
import { hasVoice, hush, narratorOff } from "./narrator.js";
import { soundState, toggleMute, unlockSound } from "./speaker.js";
import { preference, state, update } from "./state.js";

const ARROWS = new Map([["ArrowLeft", -1], ["ArrowUp", -1], ["ArrowRight", 1], ["ArrowDown", 1]]);

// A television's Chromium 68 does not pass on the system's setting, so the screen has a switch of its own.
const stillChosen = preference("still");
const stillSystem = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether each scene is a still picture. */
export const still = () => stillChosen.on || stillSystem.matches;

let keyPressed = false;

const toggleGuide = () => update({ guideOpen: !state.guideOpen });

function toggleSound() {
  hush();
  toggleMute();
}

function toggleNarrator() {
  hush();
  narratorOff.toggle();
}

/** @type {Record<string, () => void>} */
const SHORTCUTS = { m: toggleSound, n: toggleNarrator, r: toggleGuide, s: () => stillChosen.toggle() };

export function stillButton() {
  const props = { "aria-pressed": stillChosen.on, "aria-keyshortcuts": "S", onclick: SHORTCUTS.s };
  return !stillSystem.matches && h("button#still.button", props, gettext("Still pictures"));
}

export function controls() {
  const muted = soundState() === "muted";
  /** @param {string} id @param {string} key @param {object} props @param {import("../shared/render.js").Child} face */
  const button = (id, key, props, face) =>
    h("button.button", { id, "aria-keyshortcuts": key.toUpperCase(), onclick: SHORTCUTS[key], ...props }, face);
  const narrator = { "aria-pressed": narratorOff.on, "aria-label": gettext("Silence the narrator") };
  return h(
    "div#controls",
    soundState() === "blocked" && h("p#sound-hint", gettext("Any key for sound")),
    button("mute", "m", { "aria-pressed": muted, "aria-label": gettext("Mute") }, icon(muted ? "sound-off" : "sound-on")),
    hasVoice() && button("narrator", "n", narrator, icon(narratorOff.on ? "speech-off" : "speech-on")),
    button("open-guide", "r", { "aria-haspopup": "dialog" }, gettext("Rules")),
  );
}

/** A remote has arrows, and no Tab key. @param {number} step */
function moveFocus(step) {
  const within = document.querySelector("dialog[open]") ? "dialog[open] button" : "main button, main a, main input";
  const shown = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(within)]).filter((it) => it.offsetWidth);
  const next = shown[(shown.findIndex((it) => it === document.activeElement) + step + shown.length) % shown.length];
  if (next) next.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // The hint asks for any key, so that one must not also mute, or skip the introduction.
  const forSound = soundState() === "blocked" && !keyPressed;
  keyPressed = true;
  unlockSound();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof HTMLInputElement && !["ArrowUp", "ArrowDown"].includes(event.key)) return; // typing
  const step = ARROWS.get(event.key);
  const shortcut = SHORTCUTS[event.key.toLowerCase()];
  if (step) moveFocus(step);
  else if (forSound) return;
  else if (shortcut) shortcut();
  else if (event.key === "Escape" && !state.guideOpen) stopIntro();
}

export function listenToKeys() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", unlockSound);
}
