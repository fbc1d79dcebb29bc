// Each scene of the reel. The styles animate an element after its `--cue`, in seconds from the scene's start.

import { ART, badge, icon, make } from "../shared/dom.js";
import { dollars, gettext, ngettext } from "../shared/text.js";
import { raceChart } from "./race.js";

/** @typedef {import("../shared/types.js").Reel} Reel */
/** @typedef {import("../shared/types.js").Standings} Standings */
/** @typedef {"title"|"suspense"|"card"|"claim"|"loot"|"race"|"award"|"standings"} Sound */

const SURFACES = ["on-teal", "on-night", "on-red", "on-night"];
const MOST_STANDINGS = 10;

/** @param {HTMLElement} element @param {number} seconds @param {Sound} [sound] Heard as it comes on. */
function cued(element, seconds, sound) {
  if (sound) element.dataset.sound = sound;
  element.style.setProperty("--cue", `${seconds}s`);
  return element;
}

/** @param {string} path @param {string} [className] */
function picture(path, className = "") {
  return Object.assign(make("img", className), { src: `${ART}${path}.svg`, alt: "" });
}

/** @param {string} className @param {...(Node|string)} children */
function scene(className, ...children) {
  return make("section", `reel-scene ${className}`, ...children);
}

/** @param {string} text */
function heading(text) {
  return make("h2", "reel-heading", make("span", "banner", text));
}

/** @param {Reel} reel @param {number} seat */
function badgeOf(reel, seat) {
  return badge(reel.players.filter((player) => player.seat === seat)[0]);
}

function title() {
  const fan = make("div", "reel-fan", ...[0, 1, 2].map((n) => cued(picture("cards/back"), n * 0.12)));
  const words = make("div", "", make("p", "display", gettext("And now")), heading(gettext("What really happened")));
  return scene("reel-title on-ink", cued(fan, 0, "title"), words);
}

/** @param {Reel} reel @param {number} index */
function moment(reel, index) {
  const { turn, title: name, text, cards, loot } = reel.moments[index];
  const hands = cards.map((card, n) => {
    const face = make("span", "role-card", picture(`cards/${card.role}`), make("span", "role-card-title", card.title));
    const flip = make("div", "reel-flip", picture("cards/back", "reel-back"), face);
    const turns = 1 + n * 0.5;
    if (card.claimed) {
      const said = make("span", "reel-said on-gold display", gettext("Said “%(role)s”", { role: card.claimed }));
      flip.append(cued(said, turns + 1.2, "claim"));
    }
    return cued(make("div", "reel-hand", flip, make("div", "reel-holder on-ink", badgeOf(reel, card.seat))), turns, "card");
  });
  const notes = [...loot].reverse().map((value, n) => cued(make("li", "display", dollars(value)), 2.2 + n * 0.15, "loot"));
  const place = gettext("Confession %(number)s of %(count)s · Heist %(turn)s", { number: index + 1, count: reel.moments.length, turn });
  const words = make("div", "reel-words", make("p", "reel-place display", place), heading(name), make("p", "reel-text", text));
  if (notes.length) words.append(make("ul", "reel-loot", ...notes));
  const layout = cards.length > 2 ? "reel-lineup" : cards.length === 2 ? "reel-pair" : "reel-solo";
  return scene(`reel-moment ${layout} ${SURFACES[index % SURFACES.length]}`, cued(make("div", "reel-hands", ...hands), 0, "suspense"), words);
}

/** @param {Reel} reel */
function race(reel) {
  const name = gettext("The race to %(sum)s", { sum: dollars(reel.race.target) });
  return scene("reel-race on-ink", heading(name), cued(make("div", "reel-chart", raceChart(reel)), 0.4, "race"));
}

/** @param {Reel} reel */
function awards(reel) {
  const plaques = reel.awards.map((award, n) => {
    const name = make("h3", "", make("span", "reel-medal", icon(award.emblem)), make("span", "", award.title));
    return cued(make("li", "on-paper", name, badgeOf(reel, award.seat), make("p", "", award.text)), 0.5 + n * 1.5, "award");
  });
  return scene("reel-awards on-red", heading(gettext("The awards")), make("ul", "", ...plaques));
}

export const SCENES = { title, moment, race, awards };

/** @param {Standings} tonight @param {string} name */
export function standings({ games, players }, name) {
  const ahead = (/** @type {typeof players[0]} */ a, /** @type {typeof players[0]} */ b) => b.wins - a.wins || b.cash - a.cash;
  const shown = [...players].sort((a, b) => ahead(a, b) || a.seat - b.seat).slice(0, MOST_STANDINGS);
  const rows = shown.map((player, n) => {
    const rank = shown.findIndex((other) => !ahead(other, player)) + 1;
    const wins = ngettext("%(count)s win", "%(count)s wins", player.wins);
    const row = make(
      "li",
      rank === 1 && player.wins ? "on-gold" : "on-ink",
      make("span", "reel-rank display", String(rank)),
      badge(player),
      make("span", "reel-wins display", ...(player.wins ? [icon("host"), wins] : [])),
      make("span", "reel-cash display", dollars(player.cash)),
    );
    return cued(row, n * 0.08);
  });
  const list = make("ol", rows.length > 6 ? "reel-crowd" : "", ...rows);
  const count = games ? ngettext("After %(count)s game", "After %(count)s games", games) : "";
  return scene("reel-standings on-night", heading(name), make("p", "reel-place display", count), cued(list, 0, "standings"));
}
