// A sheet that asks for a name.

import { find } from "../../shared/dom.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { attempt } from "./controls.js";
import { openSheet, thenClose } from "./sheet.js";

/**
 * It stays open, with what was typed, if `save` is refused.
 * @param {string} title @param {string} current @param {(name: string) => unknown} save @param {string} [note]
 */
export function openNaming(title, current, save, note) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    attempt(event, () => thenClose(() => save(/** @type {HTMLInputElement} */ (find("#new-name")).value)));
  }
  openSheet(title, () =>
    h(
      "form.options",
      { onsubmit: submit },
      note && h("p", note),
      h("input#new-name", { value: current, "aria-label": title, autocomplete: "off", spellcheck: "false", enterkeyhint: "done" }),
      h("button.button.primary.wide", { "data-key": "save-name" }, gettext("Save")),
    ),
  );
}
