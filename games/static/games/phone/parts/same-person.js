// The questions that are asked before a name changes whose results a seat has.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "./controls.js";
import { openSheet, thenClose } from "./sheet.js";

/** @param {{name: string}} known @param {() => unknown} yes @param {() => unknown} no */
export function askIfSamePerson({ name }, yes, no) {
  openSheet(gettext("The same person?"), () => [
    h("p", gettext("%(name)s has played here before. If this is them, their results carry on.", { name })),
    button(".button.primary.wide", { key: "same", action: () => thenClose(yes) }, gettext("Yes, it’s them")),
    button(".button.wide", { key: "other", action: no }, gettext("No, change the name")),
  ]);
}

/** A regular's seat is getting a new name. @param {string} question @param {(samePerson: boolean) => unknown} answer */
export function askIfStillThem(question, answer) {
  openSheet(gettext("The same person?"), () => [
    h("p", question),
    button(".button.primary.wide", { key: "same", action: () => thenClose(() => answer(true)) }, gettext("Yes, with a new name")),
    button(".button.wide", { key: "other", action: () => thenClose(() => answer(false)) }, gettext("No, somebody new")),
  ]);
}
