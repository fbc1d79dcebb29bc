// Claims, as speech bubbles over the players who made them. Rivals for one card share a bubble.

import { h } from "../shared/render.js";
import { claimTerms, quoted } from "../shared/terms.js";
import { gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { lootCard, portrait, stamp } from "./pieces.js";
import { book } from "./state.js";

/** @typedef {import("../shared/types.js").Claim} Claim */

const PORTRAIT = 9; // em
const CHALLENGE = 2.2; // rem: what rivals' headline takes from their portrait, where it cannot stand beside it

/** @param {Player} player */
export const hasPitched = ({ claim }) => Boolean(claim && (claim.role || claimTerms(claim).length));

/** @param {Claim} claim */
const pictureOf = ({ role, best_loot }) => (role ? portrait(role) : best_loot !== null && lootCard(best_loot));

/** One player's price, and the tail that points at them. @param {Player} player */
function price({ claim, name, seat }) {
  const terms = claim && claim.role ? claimTerms(claim).join(", ") : "";
  // Translators: "versus", between two rivals. Two or three letters.
  return h("div.price", { key: seat, "data-versus": gettext("vs") }, h("span.visually-hidden", { translate: "no" }, name), fit("div", h("p", terms)));
}

/** @param {Player[]} speakers @param {import("./seating.js").Seating} seating */
function bubble(speakers, { width, leftOf }) {
  const [{ claim, seat }] = speakers;
  if (!claim || !hasPitched(speakers[0])) return null;
  const rivals = speakers.length > 1;
  const words = claim.role ? book.title(claim.role) : claimTerms(claim).join(", ");
  const verdict = claim.verdict && stamp(claim.verdict === "true" ? gettext("True") : gettext("Lie"), claim.verdict === "true");
  const priced = speakers.some((it) => it.claim && it.claim.role && claimTerms(it.claim).length);
  return h(
    "li.pitch",
    {
      key: `${seat} ${words} ${rivals}`,
      "data-seat": seat,
      class: { rivals, priced, lie: claim.verdict === "lie" },
      style: { "--x": `${leftOf(seat)}rem`, width: `${speakers.length * width}rem` },
    },
    h(
      "div.balloon",
      rivals && fit("div.challenge", h("p.display", gettext("Somebody is lying!"))),
      h("div.art", pictureOf(claim)),
      fit("div.claim", h("p.display", quoted(words))),
      h("div.prices", speakers.map(price)),
    ),
    verdict,
  );
}

/** @param {import("./seating.js").Seating} seating @param {number} room The height for a portrait, in rem, or 0 while something else has the stage. */
export function pitches(seating, room) {
  const portraits = Math.min(room - (seating.narrow ? CHALLENGE : 0), seating.width - 0.8);
  const style = { "--art": `${Math.max(0, portraits) / PORTRAIT}rem` };
  return h("ul#pitches", { class: { large: room, wide: !seating.narrow }, style }, seating.groups.map((speakers) => bubble(speakers, seating)));
}
