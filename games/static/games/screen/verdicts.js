// The pictures of a lie that comes out, and of a favour that is broken.

import { h } from "../shared/render.js";
import { claimTerms, quoted } from "../shared/terms.js";
import { gettext } from "../shared/text.js";
import { sidesOf } from "./bargains.js";
import { fit, fitPicture } from "./fit.js";
import { figure, lootCard, playersIn, portrait, prop, roleCard, stamp } from "./pieces.js";
import { book } from "./state.js";

/** @param {string} title @param {Child} shown */
const exhibit = (title, shown) => h("div.exhibit", fit("div.title", h("p.tag", title)), shown);

/** What one player said, beside what is so. A card that was only disproved stays face down. @param {Beat} beat @param {View} view */
export function lie({ verdicts: [{ seat, said, is }] }, view) {
  const words = said.role ? book.title(said.role) : claimTerms({ ...said, pick: null, share: null }).join();
  const claim = h("div.balloon", h("div.art", said.role ? portrait(said.role) : lootCard(said.best_loot)), fit("div.claim", h("p.display", quoted(words))));
  const known = said.role ? is.role : is.best_loot !== null;
  const picture = h(
    "div.caught-out",
    playersIn(view, [seat]).map((player) => figure(player)),
    // Translators: over a claim that has just been proved a lie. "The truth" is beside it.
    exhibit(gettext("The claim"), [claim, stamp(gettext("Lie"), false)]),
    exhibit(known ? gettext("The truth") : gettext("Something else"), [prop("burst", "burst"), said.role ? roleCard(is.role) : lootCard(is.best_loot)]),
  );
  return fitPicture("div.picture", picture);
}

/** Who broke their word, what they had promised, and to whom. @param {Beat} beat @param {View} view */
export function brokenFavour({ seats: [seat, other], bargain: id }, view) {
  const bargain = view.bargains.find((it) => it.id === id);
  const side = bargain && sidesOf(bargain, view).find((it) => it.player.seat === seat);
  const [breaker, victim] = playersIn(view, [seat, other]).map((player) => figure(player));
  const promise = h("div.promise", side ? fit("div.terms", h("p", quoted(side.text))) : prop("handshake"), stamp(gettext("Broken"), false));
  return fitPicture("div.picture", h("div.betrayal", breaker, promise, victim));
}
