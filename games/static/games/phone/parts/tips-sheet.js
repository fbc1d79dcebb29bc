// All the tips at once, for whoever missed one.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "./controls.js";
import { openSheet, thenClose } from "./sheet.js";
import { allTips, restartTips } from "./tips.js";

export const openTips = () =>
  openSheet(gettext("Tips"), () => [
    h("ul.log", Object.values(allTips()).map((text) => h("li", text))),
    button(".button.primary.wide.small", { key: "restart-tips", action: () => thenClose(restartTips) }, gettext("Show them again as I play")),
  ]);
