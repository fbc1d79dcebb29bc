// What a peek shows. None of it is in the page at any other time.

import { find, icon, make } from "../../shared/dom.js";
import { dollars, gettext } from "../../shared/text.js";
import { box, redraw } from "../parts/controls.js";
import { book, current, myself } from "../table.js";
import { packOfCards } from "./cards.js";
import { wantsHints } from "./hints.js";
import { closePeek, holding, peeking, watchPeek } from "./peek.js";

/** @typedef {import("../../shared/types.js").View} View */

const SMALLEST_TYPE = 0.6;
const hand = find("#hand");
const roleCard = packOfCards();
let turn = 0;

/** @param {string} title @param {?import("../../shared/types.js").AbilityText} ability @param {boolean} applies */
export function abilityNote(title, ability, applies) {
  const heading = box("b", "display", title, applies && make("span", "tag", icon("check"), gettext("That’s you")));
  return make("p", applies ? "ability applies" : "ability", heading, " ", ability ? ability.text : gettext("Nothing."));
}

/** @param {string} title @param {?number[]} values */
function lootNote(title, values) {
  if (!values || !values.length) return null;
  const notes = [...values].reverse().map((value) => make("span", "note", dollars(value)));
  return make("div", "seen", make("b", "display", title), make("div", "notes", ...notes));
}

/** @param {View} view */
function secrets(view) {
  const { me } = view;
  const role = me && book.role(me.role);
  const player = myself(view);
  if (!me || !role) return [make("p", "advice", gettext("You have no card yet."))];
  const borrowed = book.role(player.borrowed);
  const hasSides = me.seat !== view.boss;
  return [
    make(
      "div",
      "hand-top",
      roleCard(role.role),
      box(
        "div",
        "hand-now",
        make("h2", "", role.title),
        me.advice && make("p", me.can_use ? "advice usable" : "advice", me.advice),
        lootNote(gettext("The loot"), me.loot),
      ),
    ),
    me.dropped && make("p", "advice dropped", me.dropped),
    lootNote(gettext("You put back"), me.cut),
    hasSides && abilityNote(gettext("On the team"), role.on_team, me.side === "on_team"),
    hasSides && abilityNote(gettext("Off the team"), role.off_team, me.side === "off_team"),
    borrowed && abilityNote(gettext("Borrowed: %(role)s", { role: borrowed.title }), borrowed.off_team, true),
    me.standing_pass &&
      make("p", "advice", gettext("You are passing for the rest of this turn. Take that back in the menu.")),
    (wantsHints() || !(hasSides || me.loot)) && make("p", "hint", icon("help"), " ", role.hint),
  ];
}

/** A thumb that holds the card cannot also scroll, so the type shrinks until everything shows. */
function fit() {
  for (let scale = 1; scale >= SMALLEST_TYPE; scale -= 0.05) {
    hand.style.setProperty("--fit", String(scale));
    if (hand.scrollHeight <= hand.clientHeight) return;
  }
}

/** @param {View} view */
export function drawHand(view) {
  if (turn !== view.turn) {
    turn = view.turn;
    if (!holding()) closePeek(); // a phone that was put down open must not show the next card
  }
  const cutting = view.prompt && view.prompt.kind === "cut" && !view.paused; // that prompt shows its own secrets
  const shown = peeking() && !cutting;
  hand.hidden = !shown;
  const facts = shown && [view.me, myself(view).borrowed, book.rules.roles];
  if (redraw(hand, facts, () => (shown ? secrets(view) : [])) && shown) fit();
}

watchPeek(() => drawHand(current()));
// The hand lies over the other controls, so it gives way when the keyboard moves on to them.
window.addEventListener(
  "keyup",
  ({ key }) => key === "Tab" && !hand.hidden && !find("#dock").matches(":focus-within") && closePeek(),
);
