// While the room talks, the stage teaches one card. It is chosen from public facts alone.

import { find, make } from "../shared/dom.js";
import { abilityLine } from "./guide.js";
import { paint } from "./paint.js";
import { roleCard } from "./pieces.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/rules.js").RuleBook} RuleBook */

/** The card that a window is mostly about. The other windows have the die and the loot to show. */
const STARS = new Map([["forming", "narc"], ["body_double", "body_double"]]);

/** A Boss who is choosing a team gets the next card in the deck, heist by heist. @param {View} view @param {RuleBook} book */
function lessonFor({ question, turn }, book) {
  if (!question) return undefined;
  const roles = book.rules.roles.filter((it) => it.count && it.on_team);
  if (question.kind === "team") return roles[(turn - 1) % roles.length];
  return roles.find((it) => it.role === STARS.get(question.window || ""));
}

/** @param {View} view @param {RuleBook} book */
export function drawTip(view, book) {
  const role = lessonFor(view, book);
  paint(find("#tip"), role, () => {
    if (!role) return [];
    return [roleCard(role.role, book), make("div", "", make("h3", "", role.title), ...abilityLine(role, "on_team"))];
  });
}
