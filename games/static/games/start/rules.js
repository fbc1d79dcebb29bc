// A shared set of rules: open a table that plays by them.

import { followArrow } from "../shared/arrows.js";
import { find } from "../shared/dom.js";
import { go } from "../shared/go.js";
import { openTable } from "../shared/opening.js";

const settings = JSON.parse(String(find("#settings").textContent));

find("#on-screen").addEventListener("click", () => go(find("#open-error"), () => openTable({ screen: true, settings })));
find("#on-phone").addEventListener("click", () => go(find("#open-error"), () => openTable({ screen: false, settings })));
document.addEventListener("keydown", followArrow);
