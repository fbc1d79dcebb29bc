// The introduction's slides: the goal, and then each of a first night's lessons with a picture.

import { h } from "../shared/render.js";
import { quoted } from "../shared/terms.js";
import { dollars, gettext } from "../shared/text.js";
import { lessons } from "./lessons.js";
import { prop, roleCard, stamp, vault } from "./pieces.js";
import { sounds } from "./sounds.js";
import { book } from "./state.js";

/** @typedef {{backdrop: string, sound: () => void, picture: Child}} Picture */

/** @param {number} spot From 1 to 3, left to right. @param {Child} shown */
const at = (spot, shown) => h(`div.spot.at-${spot}`, shown);

/** @returns {Record<import("./lessons.js").LessonName, Picture>} */
function pictures() {
  const [first, second = first, third = first] = book.rules.roles.filter((it) => it.count && it.on_team).map((it) => it.role);
  const claiming = [roleCard(null), h("p.says.display", quoted(book.title(third) || "…"))];
  const chase = [at(1, prop("police-car", "wide")), at(3, prop("getaway-car", "wide"))];
  const bag = prop("money-bag");
  return {
    lie: { backdrop: "rays-red", sound: sounds.crew, picture: [at(1, claiming), at(2, roleCard("boss")), at(3, claiming)] },
    bargain: { backdrop: "rays-teal", sound: sounds.handshake, picture: [at(1, bag), at(2, prop("handshake", "wide")), at(3, roleCard(null))] },
    sides: { backdrop: "rays-red", sound: sounds.deal, picture: at(2, h("span.handset", roleCard(null))) },
    getaway: { backdrop: "city", sound: sounds.getaway, picture: chase },
    threat: { backdrop: "rays-red", sound: sounds.standoff, picture: [chase, at(2, roleCard(null))] },
    cross: { backdrop: "rays-teal", sound: sounds.blow, picture: [at(1, roleCard(first)), at(2, prop("burst")), at(3, roleCard(second))] },
    loot: { backdrop: "rays-red", sound: sounds.vault, picture: [at(1, bag), at(2, vault(true)), at(3, bag)] },
    word: { backdrop: "rays-teal", sound: sounds.lie, picture: [at(1, stamp(gettext("True"), true)), at(2, claiming), at(3, stamp(gettext("Lie"), false))] },
  };
}

/** @param {View} view @returns {(Picture & {title: string, words: string})[]} */
export function slides(view) {
  const goal = {
    backdrop: "rays-teal",
    sound: sounds.sneak,
    picture: [at(1, prop("money-bag")), at(2, roleCard("boss")), at(3, prop("money-bag"))],
    title: gettext("Get rich. Trust nobody."),
    words: gettext("Each heist, one of you is the Boss and picks a team. The rest get a secret card. The first to %(target)s wins.", { target: dollars(view.settings.target) }),
  };
  /** @type {Record<string, Picture>} */
  const byLesson = pictures();
  return [goal, ...Object.entries(lessons(view)).map(([name, lesson]) => ({ ...byLesson[name], ...lesson }))];
}
