// Before the getaway, the stage teaches one card. It is chosen from public facts alone.

import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { roleCard } from "./pieces.js";
import { book } from "./state.js";

/** The next card in the deck, heist by heist. @param {import("../shared/types.js").View} view */
export function tip({ question, phase, turn }) {
  const roles = book.rules.roles.filter((it) => it.count && it.on_team);
  const role = question && phase === "forming" && roles[(turn - 1) % roles.length];
  if (!role || !role.on_team) return null;
  // Worded so that nobody takes it for news of who holds the card.
  const title = h("h3", h("span", gettext("Know the cards:")), " ", role.title);
  return h("div#tip", roleCard(role.role), h("div", title, h("p", gettext("If hired: %(ability)s", { ability: role.on_team.text }))));
}
