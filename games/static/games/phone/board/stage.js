// The middle of the table: what has just happened, the getaway and the loot.

import { ART, find, icon, make } from "../../shared/dom.js";
import { dollars, gettext, ngettext } from "../../shared/text.js";
import { packOfCards } from "../hand/cards.js";
import { box, redraw, write } from "../parts/controls.js";
import { sign } from "../parts/words.js";
import { book } from "../table.js";

/** @typedef {import("../../shared/types.js").View} View */

const roleCard = packOfCards();

/** The picture for this point of the heist. @param {View} view */
function prop({ outcome, failing, die, pursuit_card }) {
  if (outcome === "busted") return "handcuffs";
  if (outcome === "caught" || (failing && !outcome)) return "police-car";
  if (outcome) return "money-bag";
  return die === null && pursuit_card === null ? "vault-door" : "getaway-car";
}

/** @param {string} name */
const picture = (name) => Object.assign(make("img", name), { src: `${ART}props/${name}.svg`, alt: "" });

/** @param {View} view */
function getaway({ die, calls, pursuit_card, failing }) {
  if (die === null && pursuit_card === null) return null;
  return box(
    "span",
    failing ? "getaway failing" : "getaway",
    die === null
      ? gettext("Pursuit %(card)s", { card: Number(pursuit_card) })
      : sign(`die-${die}`, gettext("The die shows %(die)s.", { die })),
    calls > 0 && `−${calls}`,
    failing && sign("siren", gettext("The getaway is failing.")),
  );
}

/** @param {View} view */
function loot({ loot: faceUp, face_down: faceDown }) {
  const hidden = ngettext("%(count)s loot card is face down.", "%(count)s loot cards are face down.", faceDown);
  const notes = [...faceUp].reverse().map((value) => make("span", "note", dollars(value)));
  const count = make("span", "", `×${faceDown}`);
  count.setAttribute("aria-hidden", "true");
  return [
    ...notes,
    faceDown > 0 && make("span", "note face-down", icon("loot"), count, make("span", "visually-hidden", hidden)),
  ];
}

/** @param {View} view */
export function drawStage(view) {
  const beat = view.story[view.story.length - 1];
  const revealed = beat && beat.event.kind === "role_revealed" && beat.event.role;
  const name = prop(view);
  write(find("#story"), beat ? beat.text : "");
  redraw(find("#prop"), [revealed || name, book.title(revealed)], () => [
    revealed ? roleCard(revealed) : picture(name),
  ]);
  const { die, calls, pursuit_card, failing, face_down } = view;
  const facts = [view.turn, die, calls, pursuit_card, failing, face_down, view.loot];
  // Somebody who has scrolled down the players must not miss the roll.
  if (redraw(find("#middle"), facts, () => [getaway(view), ...loot(view)])) find("#board").scrollTop = 0;
}
