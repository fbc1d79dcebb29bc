// Looking at one's secrets: while a finger holds the card, or between two presses of it.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { myself, state, update } from "../state.js";

const BY_TAP = "heist.peek-by-tap";

export const peeksByTap = () => localStorage.getItem(BY_TAP) === "on";

/** @param {boolean} on */
export const setPeeksByTap = (on) => localStorage.setItem(BY_TAP, on ? "on" : "off");

const closePeek = () => state.peek && update({ peek: null });

/** Props for an element that peeks while a finger is on it. A long press must not open the browser's menu. */
export const HOLD_TO_PEEK = {
  onpointerdown: () => state.peek || peeksByTap() || update({ peek: "held" }),
  oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
};

/** A click with no `detail` comes from a keyboard or a screen reader, neither of which can hold. @param {MouseEvent} event */
function toggle({ detail }) {
  if (detail === 0 || peeksByTap()) update({ peek: state.peek ? null : "tapped" });
}

/** It is public that the Boss has seen the loot. @param {View} view */
function label(view) {
  if (state.peek === "tapped") return gettext("Hide");
  if (myself(view).seat === view.boss && view.me && view.me.loot && !view.team.length) {
    return peeksByTap() ? gettext("Tap for the loot") : gettext("Hold for the loot");
  }
  return peeksByTap() ? gettext("Tap to peek") : gettext("Hold to peek");
}

/** The face-down card at the bottom of the screen. @param {View} view */
export const card = (view) =>
  h(
    "button#card",
    { ...HOLD_TO_PEEK, onclick: toggle, "aria-expanded": Boolean(state.peek), "aria-controls": "hand" },
    h("span#card-label.display", label(view)),
  );

for (const name of ["pointerup", "pointercancel"]) window.addEventListener(name, () => state.peek === "held" && closePeek());
window.addEventListener("keydown", ({ key }) => key === "Escape" && closePeek());
window.addEventListener("blur", closePeek);
document.addEventListener("visibilitychange", closePeek);
