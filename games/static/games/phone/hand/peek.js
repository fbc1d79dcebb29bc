// Whether this player is looking at their secrets: while a finger holds the card, or between two presses of it.

import { find } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";

const BY_TAP = "heist.peek-by-tap";
const card = find("#card");
/** @type {(() => void)[]} */
const watchers = [];
let open = false;
let held = false;

export const peeking = () => open;
export const holding = () => held;
export const peeksByTap = () => localStorage.getItem(BY_TAP) === "on";

/** @param {() => void} watcher */
export function watchPeek(watcher) {
  watchers.push(watcher);
}

function label() {
  const resting = peeksByTap() ? gettext("Tap to peek") : gettext("Hold to peek");
  find("#card-label").textContent = open && !held ? gettext("Hide") : resting;
}

/** @param {boolean} on @param {boolean} [byHolding] */
function setPeek(on, byHolding = false) {
  if (on === open) return;
  open = on;
  held = byHolding;
  card.setAttribute("aria-expanded", String(on));
  label();
  for (const watcher of watchers) watcher();
}

export const closePeek = () => setPeek(false);

/** Peek until the finger that has just come down is lifted. */
export const holdPeek = () => setPeek(true, true);

/** @param {boolean} on */
export function setPeeksByTap(on) {
  localStorage.setItem(BY_TAP, on ? "on" : "off");
  label();
}

card.addEventListener("pointerdown", () => peeksByTap() || holdPeek());
for (const name of ["pointerup", "pointercancel"]) window.addEventListener(name, () => held && closePeek());
// A click with no `detail` comes from a keyboard or a screen reader, neither of which can hold.
card.addEventListener("click", ({ detail }) => (detail === 0 || peeksByTap()) && setPeek(!open));
card.addEventListener("contextmenu", (event) => event.preventDefault());
window.addEventListener("keydown", ({ key }) => key === "Escape" && closePeek());
window.addEventListener("blur", closePeek);
document.addEventListener("visibilitychange", closePeek);
label();
