// Nothing on this screen scrolls. A `.fit` box has one child, whose text shrinks until it fits.

const STEP = 6;
const BREAK_WORDS_AT = 70; // per cent
const SMALLEST = 40;

/** What each box held when it was last fitted, and its size then. @type {WeakMap<Element, string>} */
let fitted = new WeakMap();

/** @param {Element} box */
function fit(box) {
  const content = /** @type {HTMLElement} */ (box.firstElementChild);
  for (let size = 100; size >= SMALLEST; size -= STEP) {
    content.style.fontSize = `${size}%`;
    content.style.overflowWrap = size <= BREAK_WORDS_AT ? "break-word" : "normal";
    if (content.offsetHeight <= box.clientHeight && content.scrollWidth <= content.clientWidth + 1) return;
  }
}

export function fitText() {
  const boxes = Array.from(document.querySelectorAll(".fit")).filter((box) => box.clientWidth);
  const state = (/** @type {Element} */ box) => `${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
  for (const box of boxes.filter((it) => fitted.get(it) !== state(it))) {
    fit(box);
    fitted.set(box, state(box));
  }
}

window.addEventListener("resize", fitText);
document.fonts.addEventListener("loadingdone", () => {
  fitted = new WeakMap();
  fitText();
});
