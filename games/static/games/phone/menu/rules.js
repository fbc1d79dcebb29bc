// The rules in force and every role.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, gettext } from "../../shared/text.js";
import { abilityNote } from "../parts/pieces.js";
import { openSheet } from "../parts/sheet.js";
import { state } from "../state.js";
import { screenTitle } from "./language.js";

/** @param {import("../../shared/types.js").RoleText} role */
const roleEntry = ({ role, title, count, hint, on_team, off_team, screen_title }) =>
  h(
    "li.role-entry",
    h("h4.display", icon(`role-${role}`), title, count > 1 && ` ×${count}`),
    screenTitle({ screen_title }),
    !count && h("p.muted", gettext("Not in play at this table.")),
    on_team && abilityNote(gettext("On the team"), on_team, false),
    off_team && abilityNote(gettext("Off the team"), off_team, false),
    h("p.helptext", hint),
  );

function rules() {
  const { lines, steps, roles, loot_deck: deck } = state.book.rules;
  const counted = [...new Set(deck)].map((value) => h("span.note", `${dollars(value)} ×${deck.filter((it) => it === value).length}`));
  return [
    h("ul.log", lines.map((line) => h("li", line))),
    h("h3.accent", gettext("The roles")),
    h("ul.options", roles.map(roleEntry)),
    h("h3.accent", gettext("A turn")),
    h("ol.steps", steps.map((step) => h("li", step.text))),
    h("h3.accent", gettext("The loot deck")),
    h("div.notes", counted),
  ];
}

export const openRules = () => openSheet(gettext("The rules"), rules);
