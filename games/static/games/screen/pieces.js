// The game's pieces: cards, dice, and players' faces and names.

import { ART } from "../shared/dom.js";
import { icon, mugshot } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars, signed } from "../shared/text.js";
import { fit } from "./fit.js";
import { book } from "./state.js";

/** @typedef {import("../shared/icons.js").Named} Person */

const PROPS = ["banknote", "burst", "getaway-car", "handcuffs", "handshake", "money-bag", "police-car", "rays", "vault-door", "vault-frame"];

/** @param {string} src @param {string} [className] */
export const picture = (src, className) => h("img", { src, alt: "", class: className });

/** @param {string} name @param {string} [className] */
export const prop = (name, className) => picture(`${ART}props/${name}.svg`, className);

/** @param {?string} role */
const cardArt = (role) => picture(`${ART}cards/${role || "back"}.svg`);

/** Kept in the page, so that no scene waits for the network. */
export function preloadedArt() {
  return h("div", { hidden: true }, PROPS.map((name) => prop(name)), book.rules.roles.map(({ role }) => cardArt(role)));
}

/** Face down without a role. @param {?string} role */
export function roleCard(role) {
  return h("span.role-card", { key: role || "back" }, cardArt(role), role && fit("span.role-card-title", h("span", book.title(role))));
}

/** A card's picture without its frame and title, so that a claim is never taken for a card that has turned up. @param {string} role */
export const portrait = (role) => h("span.portrait", cardArt(role));

/** Face down without a value. @param {?number} value */
export function lootCard(value) {
  if (value === null) return h("span.loot-card.face-down", icon("loot"));
  return h("span.loot-card.display", icon("loot"), h("span", dollars(value)));
}

/** @param {number} value */
export const dieFace = (value) => h("span.die", icon(`die-${value}`));

/** @param {number} value */
export const pursuitCard = (value) => h("span.pursuit-card.display", icon("siren"), h("span", String(value)));

/** @param {boolean} open */
export const vault = (open) => h("span.vault", { class: { open } }, prop("vault-frame"), prop("vault-door", "door"));

/** A sum that was won or lost. @param {number} amount */
export const gain = (amount) => h("span.gain.display", { class: { loss: amount < 0, nothing: !amount } }, signed(amount));

/** A rubber stamp. @param {string} words @param {boolean} good */
export const stamp = (words, good) => h("span.stamp.display", { class: { good } }, words);

/** The least that gets the team away. @param {Pick<View, "team"|"settings">} view */
export function needed({ team, settings }) {
  return settings.edition === "original" ? team.length + 1 : settings.failing_roll + 1;
}

/** A player's face on their colour. @param {Person} player */
export const face = (player) => h("span.face", { "data-mark": player.mark }, mugshot(player));

/** A name in two halves: at the space nearest its middle, or else between two letters. @param {string} name */
function halves(name) {
  const letters = name.match(/(?:.\p{M}*\u200d)*.\p{M}*/gu) || [];
  const middle = Math.ceil(letters.length / 2);
  const breaks = letters.map((letter, at) => (/[ -]/.test(letter) ? at + 1 : 0)).filter((at) => Math.abs(at - middle) <= middle / 2);
  const [cut = middle] = breaks.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [letters.slice(0, cut), letters.slice(cut)].map((half) => h("span.half", half.join("")));
}

/** A name that fit.js squeezes, so that it is never cut. @param {string} name */
const squeezedName = (name, twoLines = false) => h("span.squeeze", h("bdi", { translate: "no" }, twoLines ? halves(name) : name));

/** A name on its player's colour. @param {Person} player @param {number} [room] The letters that fit on one line. */
export function nameplate({ mark, name }, room = Infinity) {
  const twoLines = [...name].length > room;
  return h("span.nameplate", { "data-mark": mark, class: { "two-lines": twoLines } }, squeezedName(name, twoLines));
}

/** A name beside its player's face. @param {Person} player */
export const nameTag = (player) => h("span.player", face(player), squeezedName(player.name));

/** A face that stands for its name, where names would not fit. @param {Person} player */
export const faceTag = (player) => h("span.player", { role: "img", "aria-label": player.name }, face(player));

/** A large face over its name, with anything that is pinned to it. @param {Person} player @param {...Child} pinned */
export const figure = (player, ...pinned) => h("div.figure", face(player), nameplate(player, 13), pinned);

/** Those of these seats who are still listed, in this order. @param {View} view @param {number[]} seats */
export function playersIn(view, seats) {
  const listed = view.players.filter((player) => seats.includes(player.seat));
  return listed.sort((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat));
}

/** The richest who are still playing, or nobody while all are level. @param {View} view */
export function leaders({ players }) {
  const playing = players.filter((player) => !player.left);
  const richest = playing.filter((player) => playing.every((other) => other.cash <= player.cash));
  return richest.length < playing.length ? richest : [];
}

/** @param {View} view @param {?number} seat */
export function nameOf(view, seat) {
  const player = view.players.find((it) => it.seat === seat);
  return player ? player.name : "";
}
