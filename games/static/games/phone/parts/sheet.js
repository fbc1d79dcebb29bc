// The one dialog, which rises from the bottom of the screen and stays current while it is open.

import { fill, find, make } from "../../shared/dom.js";
import { current } from "../table.js";
import { button, complain, redraw, settle } from "./controls.js";

/** @typedef {import("../../shared/types.js").View} View */
/** @typedef {(body: HTMLElement, view: View) => unknown} Draw */

const dialog = /** @type {HTMLDialogElement} */ (find("#sheet"));
let drawOpenSheet = () => {};
let openedDuring = "";

const promptId = () => (current().prompt || { id: "" }).id;

/** `draw` is called now and for each new view. @param {string} title @param {Draw} draw */
export function openSheet(title, draw) {
  const body = make("div", "sheet-page");
  find("#sheet-title").textContent = title;
  fill(find("#sheet-body"), [body]);
  drawOpenSheet = () => draw(body, current());
  if (!dialog.open) {
    openedDuring = promptId();
    dialog.showModal();
  }
  complain("");
  drawSheet();
  settle(body);
  find("#sheet-title").focus();
}

export function drawSheet() {
  if (!dialog.open) return;
  find("#nudge").hidden = ["", openedDuring].includes(promptId()); // a countdown may be running behind the sheet
  drawOpenSheet();
}

export function closeSheet() {
  if (dialog.open) settle(find("main")); // the second half of a double tap would land on what lay beneath
  dialog.close();
}

/** An action after which the sheet has done its job. @param {() => unknown} action */
export const thenClose = (action) => async () => {
  const sheet = drawOpenSheet;
  await action();
  if (sheet === drawOpenSheet) closeSheet();
};

/**
 * Ask before something that cannot be undone.
 *
 * @param {string} title
 *
 * @param {string} warning
 *
 * @param {() => unknown} action
 */
export function confirmFirst(title, warning, action) {
  openSheet(title, (body) =>
    redraw(body, title, () => [
      make("p", "", warning),
      button("confirm", "button danger wide", title, thenClose(action)),
    ]),
  );
}

for (const id of ["#sheet-close", "#nudge"]) find(id).addEventListener("click", closeSheet);
// The dialog has no padding, so a click on it is a click on its backdrop.
dialog.addEventListener(
  "click",
  ({ target }) => target === dialog && !dialog.querySelector(".settling") && closeSheet(),
);
