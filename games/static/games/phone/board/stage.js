// The middle of the table. It tells the same scenes as the shared screen, at the same times, so a game needs none.

import { find } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext, ngettext } from "../../shared/text.js";
import { packOfCards } from "../hand/cards.js";
import { button } from "../parts/controls.js";
import { banknotes, picture, sign } from "../parts/pieces.js";
import { state } from "../state.js";
import { isTold, openHeists, whoGotWhat } from "./heists.js";

/** @typedef {import("../../shared/types.js").View} View */
/** @typedef {import("../../shared/types.js").Beat} Beat */

const SMALLEST_PICTURE = 56; // pixels
const roleCard = packOfCards();

/** @param {string} name */
const prop = (name) => picture(`props/${name}`, name);

/** The picture for this point of the heist. @param {View} view */
function scenery({ outcome, failing, die, pursuit_card }) {
  if (outcome === "busted") return prop("handcuffs");
  if (outcome === "caught" || (failing && !outcome)) return prop("police-car");
  if (outcome) return prop("money-bag");
  return prop(die === null && pursuit_card === null ? "vault-door" : "getaway-car");
}

/** What leads up to a result looks the same whatever that is. @param {Beat} beat @param {View} view */
function buildUp({ kind, event }, view) {
  if (event.kind === "die_rolled") return h("span.die.tumbling", icon("die-5"));
  return kind === "card" || kind === "bust" || kind === "roll" ? picture("cards/back", "back") : scenery(view);
}

/** @param {Beat} beat @param {View} view */
function result({ event, cards }, view) {
  if (event.kind === "die_rolled") return h("span.die", icon(`die-${event.value}`));
  return cards.length ? roleCard(cards[0].role) : scenery(view);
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

/** @param {HTMLElement} frame */
function measure(frame) {
  frame.style.setProperty("--room", String(frame.clientHeight));
  frame.toggleAttribute("data-cramped", frame.clientHeight < SMALLEST_PICTURE);
}

/** Somebody who has scrolled down the players must not miss a scene. @param {Element} _ @param {boolean} isNew */
function scrollToTop(_, isNew) {
  if (isNew) find("#board").scrollTop = 0;
}

/** @param {import("../../shared/types.js").HeistSummary} heist */
const previousHeist = (heist) =>
  h(
    "div#previous-heist.summary.on-ink",
    h(
      "div.row",
      h("p", h("b.display.accent", gettext("Previous heist")), " ", heist.outcome !== "success" && heist.text),
      button("#look-back.button.quiet", { action: openHeists, "aria-label": gettext("Past heists") }, icon("clock")),
    ),
    whoGotWhat(heist),
  );

/** @param {View} view */
function centrepiece(view) {
  const { beat, building } = state;
  const { previous_heist: previous } = view;
  if (beat && beat.summary && !building) return h("div#payoff.summary.on-ink", whoGotWhat(beat.summary));
  if (previous && isTold(view, previous) && !view.team.length) return previousHeist(previous);
  const shown = beat ? (building ? buildUp : result)(beat, view) : scenery(view);
  return h("div#prop", { class: { big: beat && beat.big }, drawn: measure }, shown);
}

/** @param {View} view */
export function stage(view) {
  const { beat, building } = state;
  const line = beat || view.story.filter((it) => it.text).pop();
  return h(
    "div#stage.skyline.on-night",
    h("p#story", { role: "status", class: { building } }, line && line.text),
    beat && h("span", { key: beat.n, drawn: scrollToTop }),
    centrepiece(view),
    h("div#middle.notes", getaway(view), banknotes(view.loot), view.face_down && faceDownLoot(view.face_down)),
  );
}
