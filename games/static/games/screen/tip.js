// Before the getaway, the stage teaches one card. It is chosen from public facts alone.

import { until } from "../shared/clock.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { abilities } from "./guide.js";
import { roleCard } from "./pieces.js";
import { book, redrawAfter } from "./state.js";

/** @typedef {import("../shared/types.js").RoleText} RoleText */

const EACH_NEW_CARD = 12000;

/** @param {RoleText} role @param {string} title @param {import("../shared/render.js").Child} words */
const lesson = (role, title, words) => h("div#tip", roleCard(role.role), h("div", h("h3", h("span", title), " ", role.title), words));

/** The cards that the table's last game did without. */
const newRoles = () => book.rules.roles.filter((it) => book.rules.new_roles.includes(it.role));

/** @param {import("../shared/types.js").View} view */
export function tip({ question, phase, turn }) {
  if (!question || phase !== "forming") return null;
  const fresh = newRoles();
  if (fresh.length) {
    // They take turns for as long as the room talks.
    const shown = Math.max(0, -until(question.at));
    const role = fresh[(turn - 1 + Math.floor(shown / EACH_NEW_CARD)) % fresh.length];
    redrawAfter(EACH_NEW_CARD - (shown % EACH_NEW_CARD));
    return lesson(role, gettext("New in this game:"), abilities(role));
  }
  const roles = book.rules.roles.filter((it) => it.count && it.on_team);
  const role = roles[(turn - 1) % roles.length];
  if (!role || !role.on_team) return null;
  // Worded so that nobody takes it for news of who holds the card.
  return lesson(role, gettext("Know the cards:"), h("p", gettext("If hired: %(ability)s", { ability: role.on_team.text })));
}
