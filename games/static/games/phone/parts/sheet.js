// The one dialog, which rises from the bottom of the screen and stays current while it is open.

import { find } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { currentView, openPrompt, state, update } from "../state.js";
import { announcer } from "./announcer.js";
import { button, settle } from "./controls.js";

/**
 * @typedef {object} Sheet
 * @property {number} key
 * @property {string} title
 * @property {(view: View, form: any) => Child} body
 * @property {object} form What has been chosen in it so far. A button's action may change it.
 * @property {(view: View) => boolean} applies It closes by itself once this is false.
 * @property {(form: any) => Promise<boolean>} [mayClose] It is asked when the player closes it, and can keep it open.
 * @property {string} openedDuring The prompt that the player already knew of.
 */

let opened = 0;

/** @param {View} view */
const promptId = (view) => (openPrompt(view) || { id: "" }).id;

/**
 * @template {object} Form
 * @param {string} title @param {(view: View, form: Form) => Child} body
 * @param {{form?: Form, applies?: Sheet["applies"], mayClose?: (form: Form) => Promise<boolean>}} [options]
 */
export function openSheet(title, body, { form, applies = () => true, mayClose } = {}) {
  const openedDuring = state.sheet ? state.sheet.openedDuring : promptId(currentView());
  update({ sheet: { key: ++opened, title, body, form: form || {}, applies, mayClose, openedDuring }, complaint: "" });
  catchBack();
}

function catchBack() {
  if (!(history.state && history.state.sheet)) history.pushState({ sheet: true }, "");
}

/** The player has asked to close it. @param {Event} [event] */
async function dismiss(event) {
  const { sheet: open } = state;
  if (!open) return;
  if (event) event.preventDefault();
  const allowed = !open.mayClose || (await open.mayClose(open.form));
  if (state.sheet !== open) return;
  if (allowed) return closeSheet();
  catchBack();
  update();
}

export function closeSheet() {
  if (state.sheet) settle(find("main")); // the second half of a double tap would land on what lay beneath
  update({ sheet: null });
}

/** An action after which the sheet has done its job. @param {() => unknown} action */
export async function thenClose(action) {
  const { sheet: open } = state;
  await action();
  if (state.sheet === open) closeSheet();
}

/**
 * Ask before something that cannot be undone. A warning that is a function keeps up with the table.
 * @param {string} title @param {string | ((view: View) => string)} warning @param {() => unknown} action
 */
export function confirmFirst(title, warning, action) {
  const confirm = { key: "confirm", action: () => thenClose(action) };
  openSheet(title, (view) => [h("p", typeof warning === "string" ? warning : warning(view)), button(".button.danger.wide", confirm, title)]);
}

/** @param {HTMLDialogElement} dialog */
function openOrClose(dialog) {
  if (state.sheet && !dialog.open) dialog.showModal();
  if (!state.sheet && dialog.open) dialog.close();
}

/** @param {HTMLElement} page @param {boolean} isNew */
function enter(page, isNew) {
  if (!isNew) return;
  openOrClose(/** @type {HTMLDialogElement} */ (find("#sheet")));
  settle(page);
  find("#sheet-title").focus();
}

/** The dialog has no padding, so a click on it is a click on its backdrop. @param {Event} event */
function closeFromBackdrop({ target, currentTarget }) {
  if (target === currentTarget && !document.querySelector("#sheet .settling")) dismiss();
}

/** @param {import("../state.js").State} state */
export function sheet({ sheet: open, view, complaint }) {
  const props = { "aria-labelledby": open && "sheet-title", drawn: openOrClose, onclick: closeFromBackdrop };
  return h(
    "dialog#sheet",
    { ...props, oncancel: dismiss },
    open &&
      view && [
        // A countdown may be running behind the sheet.
        !["", open.openedDuring].includes(promptId(view)) &&
          h("button#nudge.display.on-gold", { onclick: closeSheet }, gettext("Your move! Back to the game")),
        h(
          "div.sheet-top",
          h("h2#sheet-title", { tabindex: -1 }, open.title),
          h("button#sheet-close.button.quiet", { "aria-label": gettext("Close"), onclick: dismiss }, icon("close")),
        ),
        h("p#sheet-error.error", { role: "alert" }, complaint),
        h("div#sheet-body", { key: open.key, tabindex: 0 }, h("div.sheet-page", { drawn: enter }, open.body(view, open.form))),
      ],
    announcer(true),
  );
}

// Opening a sheet adds an entry to the history, so that Back closes it. Closing it any other way leaves that entry
// for the next sheet, because going back by script could cancel a link that is being followed. Back then skips it.
window.addEventListener("popstate", (event) => {
  if (event.state && event.state.sheet) return;
  if (state.sheet) dismiss();
  else history.back();
});
