// Copying text. Over plain http there is no `navigator.clipboard`, so this uses the older command.

import { gettext } from "./text.js";

/** Call it from a tap. @param {string} text @returns {string} What to tell the user. */
export function copy(text) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "visually-hidden" });
  (document.querySelector("dialog[open]") || document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus();
  return copied ? gettext("Copied.") : gettext("This browser would not copy it. Select the link, and copy that.");
}
