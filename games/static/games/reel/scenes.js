// Each scene of the reel. The styles animate an element after its `--cue`, in seconds from the scene's start.

import { nameTag, picture } from "../screen/pieces.js";
import { fit } from "../screen/fit.js";
import { ART } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars, gettext, ngettext } from "../shared/text.js";
import { raceChart } from "./race.js";

/** @typedef {Pick<import("../shared/types.js").Standings["players"][number], "seat"|"name"|"mark"|"face"|"wins"|"cash">} Row */

const SURFACES = ["on-teal", "on-night", "on-red", "on-night"];
const MOST_STANDINGS = 10;
// Seconds. A moment's `text_at` allows for these.
const FIRST_CARD = 1;
const NEXT_CARD = 0.5;

/**
 * The props of an element that comes on after so many seconds. The sound "narrator" reads its text aloud.
 * @param {number} seconds @param {keyof import("../screen/sounds.js").reelScore|"narrator"} [sound]
 */
const cued = (seconds, sound) => ({ "data-sound": sound, style: { "--cue": `${seconds}s` } });

/** @param {string} text */
const heading = (text, spoken = true) => h("h2.reel-heading", cued(0, spoken ? "narrator" : undefined), h("span.banner", text));

/** @param {Reel} reel @param {number} seat */
const tagOf = (reel, seat) => reel.players.filter((player) => player.seat === seat).map(nameTag);

function title() {
  const backs = [0, 1, 2].map((n) => h("img", { src: `${ART}cards/back.svg`, alt: "", ...cued(n * 0.12) }));
  const words = h("div", h("p.display", gettext("And now")), heading(gettext("What really happened")));
  return h("section.reel-scene.reel-title.on-ink", h("div.reel-fan", cued(0, "title"), backs), words);
}

/** @param {Reel} reel @param {number} index */
function moment(reel, index) {
  const { turn, title: name, text, text_at, cards, loot } = reel.moments[index];
  const hands = cards.map((card, n) => {
    const turns = FIRST_CARD + n * NEXT_CARD;
    const face = h("span.role-card", picture(`${ART}cards/${card.role}.svg`), fit("span.role-card-title", h("span", card.title)));
    const said = card.claimed && h("span.reel-said.on-gold.display", cued(turns + 1.2, "claim"), gettext("Said “%(role)s”", { role: card.claimed }));
    const flip = h("div.reel-flip", picture(`${ART}cards/back.svg`, "reel-back"), face, said);
    return h("div.reel-hand", cued(turns, "card"), flip, h("div.reel-holder.on-ink", tagOf(reel, card.seat)));
  });
  const notes = [...loot].reverse().map((value, n) => h("li.display", cued(2.2 + n * 0.15, "loot"), dollars(value)));
  // The text names the cards, so it waits until the last has turned.
  const told = h("p.reel-text", cued(text_at, "narrator"), text);
  const place = gettext("Confession %(number)s of %(count)s · Heist %(turn)s", { number: index + 1, count: reel.moments.length, turn });
  const layout = cards.length > 2 ? "reel-lineup" : cards.length === 2 ? "reel-pair" : "reel-solo";
  return h(
    "section.reel-scene.reel-moment",
    { class: `${layout} ${SURFACES[index % SURFACES.length]}` },
    h("div.reel-hands", cued(0, "suspense"), hands),
    h("div.reel-words", h("p.reel-place.display", place), heading(name, false), told, notes.length && h("ul.reel-loot", notes)),
  );
}

/** @param {Reel} reel */
function race(reel) {
  const name = gettext("The race to %(sum)s", { sum: dollars(reel.race.target) });
  return h("section.reel-scene.reel-race.on-ink", heading(name), h("div.reel-chart", cued(0.4, "race"), raceChart(reel, nameTag)));
}

/** @param {Reel} reel */
function awards(reel) {
  const plaques = reel.awards.map((award, n) => {
    const name = h("h3", h("span.reel-medal", icon(award.emblem)), h("span", award.title));
    return h("li.on-paper", cued(0.5 + n * 1.5, "award"), name, tagOf(reel, award.seat), h("p", award.text));
  });
  return h("section.reel-scene.reel-awards.on-red", heading(gettext("The awards")), h("ul", plaques));
}

export const SCENES = { title, moment, race, awards };

/** @param {string} name @param {number} games @param {Row[]} players @param {string} length How long the game took, as a sentence. */
export function standingsScene(name, games, players, length) {
  const ahead = (/** @type {Row} */ a, /** @type {Row} */ b) => b.wins - a.wins || b.cash - a.cash;
  const shown = [...players].sort((a, b) => ahead(a, b) || a.seat - b.seat).slice(0, MOST_STANDINGS);
  const rows = shown.map((player, n) => {
    const rank = shown.findIndex((other) => !ahead(other, player)) + 1;
    return h(
      "li",
      { class: rank === 1 && player.wins ? "on-gold" : "on-ink", ...cued(n * 0.08) },
      h("span.reel-rank.display", String(rank)),
      nameTag(player),
      h("span.reel-wins.display", player.wins && [icon("host"), ngettext("%(count)s win", "%(count)s wins", player.wins)]),
      h("span.reel-cash.display", dollars(player.cash)),
    );
  });
  const count = games && h("span", ngettext("After %(count)s game", "After %(count)s games", games));
  return h(
    "section.reel-scene.reel-standings.on-night",
    heading(name),
    h("p.reel-place.display", count, length && h("span", length)),
    h("ol", { class: { "reel-crowd": rows.length > 6 }, ...cued(0, "standings") }, rows),
  );
}
