// Small things that several scenes show.

import { ART } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, gettext, ngettext } from "../../shared/text.js";
import { state } from "../state.js";

/** @param {number} count */
export const playersNeeded = (count) =>
  ngettext("%(count)s more player is needed.", "%(count)s more players are needed.", count);

/** A symbol that a screen reader can say. @param {string} symbol @param {string} meaning */
export const sign = (symbol, meaning) => h("span.sign", icon(symbol), h("span.visually-hidden", meaning));

/** A drawing that says nothing the text does not. @param {string} name Under the art folder. */
export const picture = (name, className = "") => h("img", { key: name, class: className, src: `${ART}${name}.svg`, alt: "" });

/** Loot cards, best first. @param {number[]} values In rising order. */
export const banknotes = (values) => [...values].reverse().map((value) => h("span.note", dollars(value)));

/** A role that is face up. @param {string} role */
export const roleTag = (role) => h("span.tag.face-up", { class: role }, icon(`role-${role}`), state.book.title(role));

/** A warning, such as that a tap would break this player's word. @param {?string} [text] */
export const warning = (text) => text && h("span.warning", icon("siren"), " ", text);

/** One side of a card. @param {string} title @param {?import("../../shared/types.js").AbilityText} ability @param {boolean} applies */
export function abilityNote(title, ability, applies) {
  const heading = h("b.display", title, applies && h("span.tag", icon("check"), gettext("That’s you")));
  return h("p.ability", { class: { applies } }, heading, " ", ability ? ability.text : gettext("Nothing."));
}
