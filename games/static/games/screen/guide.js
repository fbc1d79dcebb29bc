// The rules in force and every role, on one sheet.

import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { stillButton } from "./controls.js";
import { fit } from "./fit.js";
import { languageButton } from "./language.js";
import { portrait } from "./pieces.js";
import { book, state, update } from "./state.js";

/** @typedef {import("../shared/types.js").RoleText} RoleText */

const COLUMNS = 3;

/** @param {?import("../shared/types.js").AbilityText} ability @param {string} where */
function abilityLine(ability, where) {
  if (!ability) return null;
  const words = ability.automatic ? gettext("%(ability)s (Automatic.)", { ability: ability.text }) : ability.text;
  return h("p", h("strong.display", where), " ", words);
}

/** Both sides of a card. @param {RoleText} role */
export function abilities({ hint, on_team, off_team }) {
  if (!on_team && !off_team) return h("p", hint);
  return [abilityLine(on_team, gettext("On the team")), abilityLine(off_team, gettext("Off the team"))];
}

/** @param {RoleText} text */
function entry(text) {
  const { role, title, count } = text;
  const copies = count ? gettext("%(count)s in the deck", { count }) : gettext("Not in play");
  return h(
    "li",
    { class: { unused: !count } },
    h("div", fit("div.title", h("h3.display", title)), portrait(role), h("p.count", copies)),
    fit("div", h("div", abilities(text))),
  );
}

export const introButton = () => h("button.button.play-intro", { onclick: () => update({ slide: 0, guideOpen: false }) }, gettext("How to play"));

export function guide() {
  if (!state.guideOpen) return null;
  const { lines, steps, roles } = book.rules;
  const close = () => update({ guideOpen: false });
  const items = (/** @type {string[]} */ texts) => texts.map((text) => h("li", text));
  const how = h(
    "div.how",
    h("header", h("h2#guide-title", gettext("The rules")), h("button#close-guide.button.primary", { onclick: close }, gettext("Close"))),
    fit("div", h("div", h("ul#guide-lines", items(lines)), h("ol#guide-steps", items(steps.map((step) => step.text))))),
    h("footer", languageButton(), introButton(), stillButton()),
  );
  return h(
    "dialog#guide",
    { "aria-labelledby": "guide-title", onclose: close, drawn: (dialog, isNew) => isNew && dialog.showModal() },
    h("div.sheet", how, h("ul#guide-roles", { style: { "--rows": Math.ceil(roles.length / COLUMNS) } }, roles.map(entry))),
  );
}
