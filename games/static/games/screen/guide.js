// The rules in force and every role, on one sheet.

import { find, make } from "../shared/dom.js";
import { gettext } from "../shared/text.js";
import { fitText } from "./fit.js";
import { paint } from "./paint.js";
import { roleCard } from "./pieces.js";

/** @typedef {import("../shared/rules.js").RuleBook} RuleBook */

export const guide = /** @type {HTMLDialogElement} */ (find("#guide"));

let turnSeen = 0;

export function openGuide() {
  guide.showModal();
  fitText();
}

/** @param {import("../shared/types.js").RoleText} role @param {"on_team"|"off_team"} side */
function abilityLine(role, side) {
  const ability = role[side];
  if (!ability) return [];
  const words = ability.automatic ? gettext("%(ability)s (Automatic.)", { ability: ability.text }) : ability.text;
  const where = side === "on_team" ? gettext("On the team") : gettext("Off the team");
  return [make("p", "", make("strong", "display", where), " ", words)];
}

/** @param {import("../shared/types.js").RoleText} role @param {RuleBook} book */
function entry(role, book) {
  const lines = [...abilityLine(role, "on_team"), ...abilityLine(role, "off_team")];
  const count = role.count ? gettext("%(count)s in the deck", { count: role.count }) : gettext("Not in play");
  const words = make("div", "", ...(lines.length ? lines : [make("p", "", role.hint)]));
  const title = make("div", "title fit", make("h3", "", role.title));
  const card = make("div", "", title, roleCard(role.role, book), make("p", "count", count));
  return make("li", role.count ? "" : "unused", card, make("div", "fit", words));
}

/** @param {import("../shared/types.js").View} view @param {RuleBook} book */
export function drawGuide({ turn }, book) {
  const { lines, steps, roles } = book.rules;
  // Whoever opened it may have put the remote down.
  if (turn !== turnSeen && guide.open) guide.close();
  turnSeen = turn;
  paint(find("#guide-lines"), lines, () => lines.map((line) => make("li", "", line)));
  paint(find("#guide-steps"), steps, () => steps.map((step) => make("li", "", step.text)));
  paint(find("#guide-roles"), roles, () => roles.map((role) => entry(role, book)));
}
