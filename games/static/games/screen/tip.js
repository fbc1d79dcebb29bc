// While the room talks, the stage teaches one card. It is chosen from public facts alone.

import { find, make } from "../shared/dom.js";
import { gettext } from "../shared/text.js";
import { paint } from "./paint.js";
import { roleCard } from "./pieces.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/rules.js").RuleBook} RuleBook */

/** A Boss who is choosing a team gets the next card in the deck, heist by heist. @param {View} view @param {RuleBook} book */
function lessonFor({ question, turn }, book) {
  if (!question) return undefined;
  const roles = book.rules.roles.filter((it) => it.count && it.on_team);
  if (question.kind === "team") return roles[(turn - 1) % roles.length];
  return question.window === "body_double" ? book.role("body_double") : undefined;
}

/** @param {View} view @param {RuleBook} book */
export function drawTip(view, book) {
  const role = lessonFor(view, book);
  paint(find("#tip"), role, () => {
    if (!role || !role.on_team) return [];
    // Worded so that nobody takes it for news of who holds the card.
    const title = make("h3", "", make("span", "", gettext("Know the cards:")), " ", role.title);
    const words = make("p", "", gettext("If hired: %(ability)s", { ability: role.on_team.text }));
    return [roleCard(role.role, book), make("div", "", title, words)];
  });
}
