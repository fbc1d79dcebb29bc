// The rules in force and every role.

import { icon, make } from "../../shared/dom.js";
import { dollars, gettext } from "../../shared/text.js";
import { abilityNote } from "../hand/hand.js";
import { box, redraw } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { book } from "../table.js";

/** @param {import("../../shared/types.js").RoleText} role */
function roleEntry({ role, title, count, hint, on_team, off_team }) {
  return box(
    "li",
    "role-entry",
    box("h4", "display", icon(`role-${role}`), title, count > 1 && ` ×${count}`),
    !count && make("p", "muted", gettext("Not in play at this table.")),
    on_team && abilityNote(gettext("On the team"), on_team, false),
    off_team && abilityNote(gettext("Off the team"), off_team, false),
    make("p", "helptext", hint),
  );
}

export function openRules() {
  openSheet(gettext("The rules"), (body) => {
    const { lines, steps, roles, loot_deck: deck } = book.rules;
    const counted = [...new Set(deck)].map((value) =>
      make("span", "note", `${dollars(value)} ×${deck.filter((it) => it === value).length}`),
    );
    redraw(body, book.rules, () => [
      make("ul", "log", ...lines.map((line) => make("li", "", line))),
      make("h3", "accent", gettext("The roles")),
      make("ul", "options", ...roles.map(roleEntry)),
      make("h3", "accent", gettext("A turn")),
      make("ol", "steps", ...steps.map((step) => make("li", "", step.text))),
      make("h3", "accent", gettext("The loot deck")),
      make("div", "notes", ...counted),
    ]);
  });
}
