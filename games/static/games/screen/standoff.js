// The standoff, which fills the screen: the team against those who could wreck its getaway, with their demands between them.

import { h } from "../shared/render.js";
import { dollars, gettext } from "../shared/text.js";
import { bargainPicture, isPending, running, ticket } from "./bargains.js";
import { fit, fitPicture } from "./fit.js";
import { lessonStrip } from "./lessons.js";
import { nameTag, needed, playersIn, prop } from "./pieces.js";
import { sounds } from "./sounds.js";
import { total } from "./stage.js";

const MOST_DEMANDS = 4;
const ABOUT_THE_GETAWAY = ["lie_low", "rescue", "wreck"];

/** @param {Frame} frame */
export const inStandoff = ({ view, beat }) => Boolean(!beat && !view.paused && view.question && view.question.standoff);

/** A bargain about something else, or about an earlier getaway, has no part in the scene. @param {import("../shared/types.js").ShownBargain} bargain */
const isDemand = ({ state, give, get, sides }) =>
  state === "open" || [give, get].some(({ kind }, at) => ABOUT_THE_GETAWAY.includes(kind) && isPending(sides[at]));

/** @param {string} title @param {Player[]} players @param {string} car */
function camp(title, players, car) {
  const rows = players.map((player) => h("li", nameTag(player), h("span.display", dollars(player.cash))));
  return h("div.camp", players.length && fit("div", h("div", h("h3", title), h("ul", rows))), prop(car));
}

/** @param {Frame} frame */
export function standoff(frame) {
  const { view } = frame;
  const { team, failing } = view;
  const outsiders = playersIn(view, view.standoff ? view.standoff.seats : []).filter((player) => !team.includes(player.seat));
  const demands = running(view).filter(isDemand).slice(-MOST_DEMANDS);
  const [only, second] = demands;
  const stakes = failing ? gettext("Needs %(least)s · Sirens!", { least: needed(view) }) : gettext("One call from the sirens");
  return h(
    "section#standoff.rays-red",
    { class: { demanding: only }, drawn: (_, isNew) => isNew && sounds.standoff() },
    lessonStrip(frame),
    h(
      "div.camps",
      camp(gettext("Off the team"), outsiders, "police-car"),
      h(
        "div.no-mans-land",
        fit("div.headline", h("h2.banner", gettext("Standoff!"))),
        h("div.score", h("div.pieces", total(view)), h("p.label.display", stakes)),
        only && fitPicture("div#demands", second ? h("ul", demands.map((it) => ticket(it, view))) : bargainPicture(only, view)),
      ),
      camp(gettext("The team"), playersIn(view, team), "getaway-car"),
    ),
  );
}
