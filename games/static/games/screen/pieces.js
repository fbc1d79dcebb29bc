// The game's pieces: cards, dice, and players' emblems and names.

import { ART } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars } from "../shared/text.js";
import { fit } from "./fit.js";
import { book } from "./state.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {{name: string, mark: number}} Named */

const PROPS = ["banknote", "burst", "getaway-car", "handcuffs", "money-bag", "police-car", "rays"];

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

/** Face down without a value. @param {?number} value */
export function lootCard(value) {
  if (value === null) return h("span.loot-card.face-down", icon("loot"));
  return h("span.loot-card.display", icon("loot"), h("span", dollars(value)));
}

/** @param {number} value */
export const dieFace = (value) => h("span.die", icon(`die-${value}`));

/** @param {number} value */
export const pursuitCard = (value) => h("span.pursuit-card.display", icon("siren"), h("span", String(value)));

/** The least that gets the team away. @param {Pick<View, "pursuit_card"|"team"|"settings">} view */
export function needed({ pursuit_card, team, settings }) {
  return pursuit_card === null ? settings.failing_roll + 1 : team.length + 1;
}

/** @param {{mark: number}} player */
export const emblem = ({ mark }) => icon(`mark-${mark}`, "emblem");

/** On one line, and whole: see fit.js. @param {Named} player */
const squeezedName = ({ name }) => h("span.squeeze", h("bdi", { translate: "no" }, name));

/** A name on its player's colour. @param {Named} player */
export const nameplate = (player) => h("span.nameplate", { "data-mark": player.mark }, squeezedName(player));

/** A name beside its player's emblem. @param {Named} player */
export const nameTag = (player) => h("span.player", { "data-mark": player.mark }, emblem(player), squeezedName(player));

/** A player's card, with their emblem on it. @param {Named} player @param {?string} role */
export function heldCard(player, role) {
  return h("span.held", { "data-mark": player.mark, class: { "face-up": role } }, roleCard(role), h("span.face", emblem(player)));
}

/** Those of these seats who are still listed, in this order. @param {View} view @param {number[]} seats */
export function playersIn(view, seats) {
  const listed = view.players.filter((player) => seats.includes(player.seat));
  return listed.sort((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat));
}

/** @param {View} view @param {?number} seat */
export function nameOf(view, seat) {
  const player = view.players.find((it) => it.seat === seat);
  return player ? player.name : "";
}
