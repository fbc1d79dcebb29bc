// Nothing on this screen scrolls. Text shrinks until it fits its box, and a long name is squeezed, never cut or broken.

import { h } from "../shared/render.js";

const STEP = 6; // per cent
const BREAK_WORDS_AT = 70; // except in the display face, whose few words are read at a glance
const SMALLEST = 40;
const NARROWEST_LETTERS = 0.8; // a name that must be squeezed further also loses height
const SMALLEST_NAME = 0.9; // rem: 18 pixels at 720p

/** What each box held when it was last fitted, and its size then. @type {WeakMap<Element, string>} */
let fitted = new WeakMap();

/** A box whose one child shrinks to fit. @param {string} selector @param {import("../shared/render.js").Tree} child */
export const fit = (selector, child) => h(`${selector}.fit`, child);

/** A box for a picture that is sized in em. What its animations and ornaments push out is not counted. @type {typeof fit} */
export const fitPicture = (selector, child) => fit(`${selector}.pictured`, child);

/** @param {Element} box */
function shrink(box) {
  const content = /** @type {HTMLElement} */ (box.firstElementChild);
  const narrowEnough = () => (box.classList.contains("pictured") ? content.offsetWidth <= box.clientWidth : content.scrollWidth <= content.clientWidth + 1);
  for (let size = 100; size >= SMALLEST; size -= STEP) {
    content.style.fontSize = `${size}%`;
    content.style.overflowWrap = size <= BREAK_WORDS_AT && !content.classList.contains("display") ? "break-word" : "normal";
    if (content.offsetHeight <= box.clientHeight && narrowEnough()) return;
  }
}

/** The transform that fits a name to its parent. @param {HTMLElement} name */
function squeezed(name) {
  const across = /** @type {HTMLElement} */ (name.parentElement).clientWidth / name.offsetWidth;
  if (!(across < 1)) return "";
  const [own, rem] = [name, document.documentElement].map((it) => parseFloat(getComputedStyle(it).fontSize));
  return `scale(${across}, ${Math.min(1, Math.max(across / NARROWEST_LETTERS, (SMALLEST_NAME * rem) / own))})`;
}

export function fitText() {
  const contents = (/** @type {Element} */ box) => `${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
  for (const box of document.querySelectorAll(".fit")) {
    if (!box.clientWidth || fitted.get(box) === contents(box)) continue;
    shrink(box);
    fitted.set(box, contents(box));
  }
  const names = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".squeeze > bdi")]);
  names.map(squeezed).forEach((transform, index) => (names[index].style.transform = transform));
}

window.addEventListener("resize", fitText);
document.fonts.addEventListener("loadingdone", () => {
  fitted = new WeakMap();
  fitText();
});
