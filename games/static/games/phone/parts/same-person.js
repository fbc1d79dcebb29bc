// The question before a name that the table knows carries on that person's results.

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
