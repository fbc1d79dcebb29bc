// The introduction's script. Its words and its cards come from the table's own rules.

import { quoted } from "../shared/deals.js";
import { h } from "../shared/render.js";
import { dollars, gettext } from "../shared/text.js";
import { prop, roleCard } from "./pieces.js";
import { sounds } from "./sounds.js";
import { book } from "./state.js";

/** @typedef {{backdrop: string, banner: string, sound: () => void, picture: import("../shared/render.js").Child}} Picture */

/** @param {number} spot From 1 to 3, left to right. @param {?string} role */
const card = (spot, role) => h(`span.card.rise.at-${spot}`, roleCard(role));
/** @param {number} spot */
const bag = (spot, name = "money-bag") => prop(name, `bag drop at-${spot}`);
/** @param {number} spot @param {string} words */
const says = (spot, words) => h(`p.says.at-${spot}`, words);

/** A picture for each of a turn's steps, by its name. Every edition has them in its own words and order. @returns {Record<string, Picture>} */
function stepPictures() {
  const [first, second, third = first] = book.rules.roles.filter((it) => it.count && it.on_team).map((it) => it.role);
  const claim = quoted(book.title(third));
  const pitches = [card(1, null), card(2, "boss"), card(3, null), says(1, claim), says(3, claim)];
  const vault = h("div.vault", prop("vault-frame"), prop("vault-door", "door"));
  const chase = [prop("police-car", "car police"), prop("getaway-car", "car crew")];
  /** @param {string} backdrop @param {() => void} sound @param {string} banner @param {Picture["picture"]} picture */
  const step = (backdrop, sound, banner, picture) => ({ backdrop, sound, banner, picture });
  return {
    deal_roles: step("rays-teal", sounds.deal, gettext("Everyone has a secret"), [card(1, third), card(2, null), card(3, first)]),
    draw_loot: step("city", sounds.cash, gettext("Size up the job"), [bag(1), bag(2), bag(3)]),
    lock_team: step("rays-red", sounds.crew, gettext("Talk your way in"), pitches),
    pursuit: step("city", sounds.getaway, gettext("Lose the police"), chase),
    succeed: step("rays-teal", sounds.blow, gettext("Mind the double cross"), [card(1, first), bag(2, "burst"), card(3, second)]),
    divide_loot: step("rays-red", sounds.vault, gettext("Take your cut"), [vault, bag(3)]),
    end: step("rays-teal", sounds.sneak, gettext("Then do it again"), h("span.card.pass.at-2", roleCard("boss"))),
  };
}

/** @param {number} target @returns {(Picture & {words: string})[]} */
export function slides(target) {
  const pictures = stepPictures();
  const goal = { backdrop: "rays-red", sound: sounds.sneak, banner: gettext("Get rich. Trust nobody."), picture: [bag(1), card(2, "boss"), bag(3)] };
  const orders = [gettext("Play my card"), gettext("Sit this one out"), gettext("Ask me each time")];
  return [
    { ...goal, words: gettext("You are crooks, and only one of you gets rich. The first to %(target)s wins.", { target: dollars(target) }) },
    ...book.rules.steps.map(({ name, text }) => ({ ...(pictures[name] || goal), words: text })),
    {
      backdrop: "rays-red",
      sound: sounds.crew,
      banner: gettext("Your phone is your hand"),
      picture: [h("span.card.handset.rise.at-2", roleCard(null)), says(3, gettext("Hold to peek"))],
      words: gettext("Hold your card to see what it does. Nobody else can, so lie freely."),
    },
    {
      backdrop: "rays-teal",
      sound: sounds.deal,
      banner: gettext("One order a heist"),
      picture: orders.map((order, index) => h(`p.order.display.on-gold.drop.at-${index + 1}`, order)),
      words: gettext("Once the team is locked, give a secret order. Play your card or sit out, and you can put your phone down."),
    },
  ];
}
