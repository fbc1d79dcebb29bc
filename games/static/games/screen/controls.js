// The few things that can be pressed, by mouse, keyboard or remote, and the connection's sign.

import { find, icon, make } from "../shared/dom.js";
import { gettext } from "../shared/text.js";
import { fitText } from "./fit.js";
import { guide, openGuide } from "./guide.js";
import { playIntro, stopIntro } from "./intro.js";
import { paint } from "./paint.js";
import { soundState, toggleMute, unlockSound, watchSound } from "./speaker.js";

const ADDRESS = "heist.address";
const ARROWS = new Map([["ArrowLeft", -1], ["ArrowUp", -1], ["ArrowRight", 1], ["ArrowDown", 1]]);

/** @param {import("../shared/connection.js").State} state */
export function showConnection(state) {
  const words = { connecting: "", live: "", polling: gettext("Slow connection"), offline: gettext("Reconnecting…") }[state];
  paint(find("#connection"), words, () => (words ? [make("p", "", icon("offline"), " ", words)] : []));
}

function showSound() {
  find("#mute").setAttribute("aria-pressed", String(soundState() === "muted"));
  find("#sound-hint").hidden = soundState() !== "blocked";
}

/** Show a later address. The choice outlasts a reload, since it cannot be made again in mid-game. @param {number} step */
function turnAddress(step) {
  const all = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(".invitation")));
  const chosen = (Number(sessionStorage.getItem(ADDRESS)) + step) % all.length;
  sessionStorage.setItem(ADDRESS, String(chosen));
  all.forEach((invitation, index) => (invitation.hidden = index !== chosen));
  fitText();
}

/** A remote has arrows, and no Tab key. @param {number} step */
function moveFocus(step) {
  const controls = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll("main button, main a")));
  const shown = controls.filter((control) => control.offsetWidth);
  const next = shown[(shown.findIndex((it) => it === document.activeElement) + step + shown.length) % shown.length];
  if (next) next.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  unlockSound();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const step = ARROWS.get(event.key);
  if (key === "m") toggleMute();
  else if (guide.open) {
    if (key === "r") guide.close();
  } else if (stopIntro() && document.activeElement === find("#play-intro") && ["enter", " "].includes(key)) {
    event.preventDefault(); // The key that skipped it must not start it again.
  } else if (key === "r") openGuide();
  else if (step) moveFocus(step);
}

/** @param {MouseEvent} event */
function onClick(event) {
  unlockSound();
  const button = /** @type {Element} */ (event.target).closest("button");
  const id = button ? button.id : "";
  if (id === "mute") return toggleMute();
  const skipped = stopIntro();
  if (id === "play-intro" && !skipped) playIntro();
  if (id === "open-guide") openGuide();
  if (id === "close-guide") guide.close();
  if (id === "next-address") turnAddress(1);
}

export function listenToControls() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", onClick);
  watchSound(showSound);
  turnAddress(0);
}
