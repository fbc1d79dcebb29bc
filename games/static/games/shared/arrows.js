// Moving the focus with the arrow keys, because a television's remote has no Tab key.

const STEPS = new Map([["ArrowLeft", -1], ["ArrowUp", -1], ["ArrowRight", 1], ["ArrowDown", 1]]);

/** In a text field that has text, left and right move the caret. @param {KeyboardEvent} event */
const movesCaret = ({ target, key }) => target instanceof HTMLInputElement && target.value !== "" && ["ArrowLeft", "ArrowRight"].includes(key);

/**
 * Move the focus to the next or the previous control, if this key is an arrow. Returns whether it did.
 * @param {KeyboardEvent} event
 */
export function followArrow(event) {
  const step = STEPS.get(event.key);
  if (!step || event.ctrlKey || event.metaKey || event.altKey || movesCaret(event)) return false;
  const within = document.querySelector("dialog[open]") || document.body;
  const shown = /** @type {HTMLElement[]} */ ([...within.querySelectorAll("button, a, input, select")]).filter((it) => it.offsetWidth);
  const at = shown.findIndex((it) => it === document.activeElement);
  const next = shown[at < 0 ? 0 : (at + step + shown.length) % shown.length];
  if (next) next.focus();
  event.preventDefault();
  return true;
}
