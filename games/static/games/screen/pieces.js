// The game's pieces: cards, dice and players' emblems.

import { ART, badge, icon, make } from "../shared/dom.js";
import { dollars, gettext } from "../shared/text.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/rules.js").RuleBook} RuleBook */

/** @param {string} url */
export function picture(url) {
  return Object.assign(new Image(), { src: url, alt: "" });
}

/** Held for as long as the page lives, so that no beat waits for the network. @type {Map<string, HTMLImageElement>} */
const preloaded = new Map();

/** @param {string} url */
function preload(url) {
  if (!preloaded.has(url)) preloaded.set(url, picture(url));
}

export function preloadArt() {
  for (const backdrop of [`${ART}props/banknote.svg`, "/static/games/screen/rays.svg"]) preload(backdrop);
  for (const { content } of document.querySelectorAll("template")) {
    for (const image of content.querySelectorAll("img")) preload(image.getAttribute("src") || "");
  }
}

/** Face down without a role. @param {?string} role @param {RuleBook} book */
export function roleCard(role, book) {
  const url = `${ART}cards/${role || "back"}.svg`;
  preload(url);
  const card = make("span", "role-card", picture(url));
  if (role) card.append(make("span", "role-card-title fit", make("span", "", book.title(role))));
  return card;
}

/** Face down without a value. @param {?number} value */
export function lootCard(value) {
  if (value === null) return make("span", "loot-card face-down", icon("loot"));
  return make("span", "loot-card display", icon("loot"), make("span", "", dollars(value)));
}

/** @param {number} value */
export function dieFace(value) {
  return make("span", "die", icon(`die-${value}`));
}

/** @param {number} value */
export function pursuitCard(value) {
  return make("span", "pursuit-card display", icon("siren"), make("span", "", String(value)));
}

/** The least that gets the team away. @param {{pursuit_card: ?number, team: number[]}} heist */
export function needed({ pursuit_card, team }) {
  return pursuit_card === null ? 2 : team.length + 1;
}

/** What the die or the Pursuit card means, as things stand. @param {{failing: boolean}} heist */
export function omen({ failing }) {
  return failing ? gettext("Sirens!") : gettext("Road's clear");
}

/** @param {{mark: number}} player */
export function emblem(player) {
  return icon(`mark-${player.mark}`, "emblem");
}

/** A badge for each of these seats that is still at the table. @param {View} view @param {number[]} seats */
export function badges(view, seats) {
  const listed = view.players.filter((player) => seats.includes(player.seat));
  return listed.sort((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat)).map(badge);
}

/** @param {View} view @param {?number} seat */
export function nameOf(view, seat) {
  const player = view.players.find((it) => it.seat === seat);
  return player ? player.name : "";
}
