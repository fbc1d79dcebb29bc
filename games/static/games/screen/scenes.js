// The big moments, which take over the screen. The server names each one's kind, so nothing here knows a role.

import { until } from "../shared/clock.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext, signed } from "../shared/text.js";
import { fit } from "./fit.js";
import { dieFace, heldCard, nameplate, needed, playersIn, prop, pursuitCard, roleCard } from "./pieces.js";
import { sounds } from "./sounds.js";
import { payoff } from "./summary.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/types.js").Beat} Beat */
/** @typedef {import("../shared/timeline.js").Frame} Frame */
/** @typedef {{backdrop: string, sound: (seconds: number) => void, picture: import("../shared/render.js").Child}} Staging */

const LATE = 700; // a screen that comes in later than this shows the scene without its sound

/** @param {Frame} frame */
export const takesOver = ({ beat }) => Boolean(beat && beat.big);

/** @param {Pick<Beat, "headline">} beat */
const headline = (beat) => fit("div.headline", h("p.banner", beat.headline));

/** A player under their card, with what the scene won or cost them. @param {import("../shared/types.js").Player} player @param {Beat} beat */
function figure(player, { cards, cash }) {
  const card = cards.find((it) => it.seat === player.seat);
  const gained = cash.filter((it) => it.seat === player.seat).reduce((sum, it) => sum + it.amount, 0);
  const sum = gained && h("span.gain.display", { class: { loss: gained < 0 } }, signed(gained));
  return h("div.figure", heldCard(player, card ? card.role : null), sum, nameplate(player));
}

/** Whoever played a card, and whom it hit. @param {Beat} beat @param {View} view @param {import("../shared/render.js").Child} [between] */
function cast(beat, view, between) {
  const [actor, ...targets] = playersIn(view, [...beat.seats, ...beat.cards.map((it) => it.seat)]);
  return h(
    "div.cast",
    { class: { aimed: targets.length } },
    actor && h("div.actor", prop("burst", "burst"), figure(actor, beat)),
    h("div.between", headline(beat), between || (targets.length && icon("down"))),
    targets.slice(0, 1).map((target) => h("div.target", figure(target, beat))),
  );
}

/** The six faces of a die, with this one in front. @param {number} value */
function cube(value) {
  const sides = [1, 2, 3].filter((face) => face !== value && face !== 7 - value);
  return h("div.throw", h("div.cube", [value, 7 - value, sides[0], 7 - sides[0], sides[1], 7 - sides[1]].map(dieFace)));
}

/** @param {Beat} beat @param {View} view @param {boolean} landed */
function roll(beat, view, landed) {
  const { event } = beat;
  const after = beat.scene || view;
  const least = needed({ ...after, settings: view.settings }) + after.calls;
  const omen = view.failing ? gettext("Sirens!") : gettext("Road's clear");
  const card = landed && event.kind === "pursuit_drawn" ? pursuitCard(event.value) : roleCard(null);
  return h(
    "div.cast",
    event.kind === "die_rolled" ? cube(landed ? event.value : 1) : h("div.drawn", card),
    h("div.between", headline(landed ? { headline: omen } : beat), h("p.stakes.display", gettext("Needs %(least)s or more", { least }))),
  );
}

/** What leads up to a result looks and sounds the same whatever that is. @param {Beat} beat @param {View} view @returns {Staging} */
function buildUp(beat, view) {
  if (beat.kind === "roll") return { backdrop: "city", sound: sounds.rattle, picture: roll(beat, view, false) };
  return { backdrop: "rays-night", sound: sounds.drumRoll, picture: h("div.drawn", roleCard(null)) };
}

/** @param {Beat} beat @param {View} view @returns {Staging} */
function result(beat, view) {
  const { kind, event, summary } = beat;
  const beams = h("div.beams");
  if (summary) {
    const paid = summary.outcome === "success";
    const picture = [headline(beat), payoff(summary, view)];
    return { backdrop: paid ? "rays-teal" : "rays-night", sound: paid ? sounds.vault : sounds.flop, picture };
  }
  if (kind === "roll") return { backdrop: view.failing ? "city alarmed" : "city", sound: () => sounds.thud(), picture: roll(beat, view, true) };
  if (kind === "bust") return { backdrop: "sirens", sound: sounds.bust, picture: [beams, cast(beat, view, prop("handcuffs", "cuffs"))] };
  if (event.kind === "getaway_ended" && event.escaped) {
    return { backdrop: "city rushing", sound: sounds.getaway, picture: [prop("getaway-car", "car away"), headline(beat)] };
  }
  if (event.kind === "getaway_ended") {
    const cars = [prop("getaway-car", "car stopped"), prop("police-car", "car arriving")];
    return { backdrop: "sirens", sound: sounds.siren, picture: [beams, cars, h("div.bars"), headline(beat)] };
  }
  const aimed = beat.seats.length > 1;
  return { backdrop: aimed ? "rays-red" : "rays-teal", sound: aimed ? sounds.blow : () => sounds.reveal(), picture: cast(beat, view) };
}

/** The picture alone. The stage's caption and question move under it. @param {Frame} frame */
export function bigScene({ beat, view, building }) {
  if (!beat || !beat.big) return null;
  const { backdrop, sound, picture } = building ? buildUp(beat, view) : result(beat, view);
  const [start, end] = building ? [beat.starts, beat.at] : [beat.at, beat.until];
  const length = Date.parse(end) - Date.parse(start);
  const begin = (/** @type {Element} */ _, /** @type {boolean} */ isNew) => isNew && until(start) > -LATE && sound(length / 1000);
  const props = { key: `${beat.n} ${building}`, "data-kind": beat.kind, style: { "--beat": `${length}ms` }, drawn: begin };
  return h("div#scene", { ...props, class: `${backdrop} ${building ? "building" : "landed"}`, "aria-hidden": true }, picture);
}
