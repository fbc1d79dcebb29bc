// The big moments, which take over the screen. The server names each one's kind, so nothing here knows a role.

import { until } from "../shared/clock.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars, gettext } from "../shared/text.js";
import { fit, fitPicture } from "./fit.js";
import { dieFace, figure, gain, needed, playersIn, prop, pursuitCard, roleCard, stamp } from "./pieces.js";
import { sounds } from "./sounds.js";
import { payoff } from "./summary.js";
import { brokenFavour, lie } from "./verdicts.js";

/** @typedef {{backdrop: string, sound: (seconds: number) => void, picture: Child}} Staging */

const LATE = 700; // a screen that comes in later than this shows the scene without its sound

/** @param {Frame} frame */
export const takesOver = ({ beat }) => Boolean(beat && beat.big);

/** @param {?string} words */
const headline = (words) => fit("div.headline", h("p.banner", words));

/** A player with their card, and what the scene won or cost them. @param {Player} player @param {Beat} beat */
function holder(player, { cards, cash, verdicts }) {
  const card = cards.find((it) => it.seat === player.seat);
  const gained = cash.filter((it) => it.seat === player.seat).reduce((sum, it) => sum + it.amount, 0);
  const honest = verdicts.some((it) => it.seat === player.seat && it.verdict === "true");
  return h("div.holder", { class: { "with-card": card } }, card && roleCard(card.role), figure(player, gained && gain(gained)), honest && stamp(gettext("As claimed"), true));
}

/** Whoever played a card, and whom it hit. @param {Beat} beat @param {View} view @param {Child} [between] */
function cast(beat, view, between) {
  const [actor, target] = playersIn(view, [...beat.seats, ...beat.cards.map((it) => it.seat)]);
  return h(
    "div.cast",
    { class: { aimed: target } },
    actor && h("div.actor", prop("burst", "burst"), holder(actor, beat)),
    h("div.between", headline(beat.headline), between || (target && icon("down"))),
    target && h("div.target", holder(target, beat)),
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
  const least = needed({ team: after.team, settings: view.settings }) + after.calls;
  const drawn = event.kind === "die_rolled" || event.kind === "pursuit_drawn" ? event.value : 0;
  let omen = drawn === least ? gettext("Only just!") : gettext("Road's clear");
  if (view.failing) omen = gettext("Sirens!");
  return h(
    "div.cast",
    event.kind === "die_rolled" ? cube(landed ? drawn : 1) : h("div.drawn", landed ? pursuitCard(drawn) : roleCard(null)),
    h("div.between", headline(landed ? omen : beat.headline), h("p.stakes.display", gettext("Needs %(least)s or more", { least }))),
  );
}

/** A turn in the race: the players whom it is about, each with how far they have come. @param {Beat} beat @param {View} view */
function moment(beat, view) {
  const { target } = view.settings;
  const runners = playersIn(view, beat.seats).map((player) =>
    h(
      "div.runner",
      { "data-mark": player.mark, style: { "--run": Math.min(1, player.cash / target) } },
      figure(player, beat.moment === "new_leader" && player.seat === beat.seats[0] && icon("host", "icon crown")),
      h("p.cash.display", gettext("%(cash)s of %(target)s", { cash: dollars(player.cash), target: dollars(target) })),
    ),
  );
  return [headline(beat.headline), fitPicture("div.picture", h("div.runners", { class: { many: runners.length > 1 } }, runners))];
}

/** What leads up to a result looks and sounds the same whatever that is. @param {Beat} beat @param {View} view @returns {Staging} */
function buildUp(beat, view) {
  if (beat.kind === "roll") return { backdrop: "city", sound: sounds.rattle, picture: roll(beat, view, false) };
  return { backdrop: "rays-night", sound: sounds.drumRoll, picture: h("div.drawn", roleCard(null)) };
}

/** @param {Beat} beat @param {View} view @returns {Staging} */
function result(beat, view) {
  const { kind, event, summary } = beat;
  const [title, beams] = [headline(beat.headline), h("div.beams")];
  if (summary) {
    const paid = summary.outcome === "success";
    return { backdrop: paid ? "rays-teal" : "rays-night", sound: paid ? sounds.vault : sounds.flop, picture: [title, payoff(summary, view)] };
  }
  switch (kind) {
    case "roll":
      return { backdrop: view.failing ? "city alarmed" : "city", sound: () => sounds.thud(), picture: roll(beat, view, true) };
    case "bust":
      return { backdrop: "sirens", sound: sounds.bust, picture: [beams, cast(beat, view, prop("handcuffs", "cuffs"))] };
    case "getaway":
      if (event.kind === "getaway_ended" && event.escaped) return { backdrop: "city rushing", sound: sounds.getaway, picture: [prop("getaway-car", "car away"), title] };
      return { backdrop: "sirens", sound: sounds.siren, picture: [beams, prop("getaway-car", "car stopped"), prop("police-car", "car arriving"), h("div.bars"), title] };
    case "verdict":
      return { backdrop: "rays-red", sound: sounds.lie, picture: [title, lie(beat, view)] };
    case "favour":
      return { backdrop: "rays-red", sound: sounds.betrayal, picture: [title, brokenFavour(beat, view)] };
    case "moment":
      return beat.moment === "can_win"
        ? { backdrop: "rays-red", sound: sounds.close, picture: moment(beat, view) }
        : { backdrop: "rays-teal", sound: sounds.fanfare, picture: moment(beat, view) };
  }
  const aimed = beat.seats.length > 1;
  return { backdrop: aimed ? "rays-red" : "rays-teal", sound: aimed ? sounds.blow : () => sounds.reveal(), picture: cast(beat, view) };
}

/** The picture alone. Its sentence is the caption's. @param {Frame} frame */
export function bigScene({ beat, view, building }) {
  if (!beat || !beat.big) return null;
  const { backdrop, sound, picture } = building ? buildUp(beat, view) : result(beat, view);
  const [start, end] = building ? [beat.starts, beat.at] : [beat.at, beat.until];
  const length = Date.parse(end) - Date.parse(start);
  const begin = (/** @type {Element} */ _, /** @type {boolean} */ isNew) => isNew && until(start) > -LATE && sound(length / 1000);
  const props = { key: `${beat.n} ${building}`, "data-kind": building ? null : beat.kind, style: { "--beat": `${length}ms` }, drawn: begin };
  return h("div#scene", { ...props, class: `${backdrop} ${building ? "building" : "landed"}`, "aria-hidden": true }, h("div.frame", picture));
}
