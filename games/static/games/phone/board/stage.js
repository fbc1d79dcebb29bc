// The middle of the table: what has just happened, the getaway and the loot.

import { find } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext, ngettext } from "../../shared/text.js";
import { packOfCards } from "../hand/cards.js";
import { banknotes, picture, sign } from "../parts/pieces.js";

/** @typedef {import("../../shared/types.js").View} View */

const SMALLEST_PICTURE = 56; // pixels
const roleCard = packOfCards();

/** The picture for this point of the heist. @param {View} view */
function prop({ outcome, failing, die, pursuit_card }) {
  if (outcome === "busted") return "handcuffs";
  if (outcome === "caught" || (failing && !outcome)) return "police-car";
  if (outcome) return "money-bag";
  return die === null && pursuit_card === null ? "vault-door" : "getaway-car";
}

/** @param {View} view */
function getaway({ die, calls, pursuit_card, failing }) {
  if (die === null && pursuit_card === null) return null;
  return h(
    "span.getaway",
    { class: { failing } },
    die === null
      ? gettext("Pursuit %(card)s", { card: Number(pursuit_card) })
      : sign(`die-${die}`, gettext("The die shows %(die)s.", { die })),
    calls && `−${calls}`,
    failing && sign("siren", gettext("The getaway is failing.")),
  );
}

/** @param {number} count */
function faceDownLoot(count) {
  const words = ngettext("%(count)s loot card is face down.", "%(count)s loot cards are face down.", count);
  return h("span.note.face-down", icon("loot"), h("span", { "aria-hidden": true }, `×${count}`), h("span.visually-hidden", words));
}

/** @param {HTMLElement} frame @param {boolean} isNew */
function placePicture(frame, isNew) {
  if (isNew) find("#board").scrollTop = 0; // somebody who has scrolled down the players must not miss the scene
  frame.style.setProperty("--room", String(frame.clientHeight));
  frame.toggleAttribute("data-cramped", frame.clientHeight < SMALLEST_PICTURE);
}

/** @param {View} view */
export function stage(view) {
  const beat = view.story[view.story.length - 1];
  const revealed = beat && beat.event.kind === "role_revealed" && beat.event.role;
  const name = prop(view);
  return h(
    "div#stage.skyline.on-night",
    h("p#story", { role: "status" }, beat && beat.text),
    h("div#prop", { key: revealed || name, drawn: placePicture }, revealed ? roleCard(revealed) : picture(`props/${name}`, name)),
    h("div#middle.notes", getaway(view), banknotes(view.loot), view.face_down && faceDownLoot(view.face_down)),
  );
}
