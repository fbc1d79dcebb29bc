// The line along the top during play: the job, what it takes to win, and the table's code.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars, gettext } from "../shared/text.js";
import { soundHint } from "./controls.js";
import { fit } from "./fit.js";
import { shortInvitation } from "./invitation.js";
import { faceTag, leaders, nameTag } from "./pieces.js";
import { watchers } from "./watchers.js";

const MOST_LEADERS = 4;

/** @param {View} view */
function goal({ last_heist, can_win, settings }) {
  const target = dollars(settings.target);
  let words = gettext("First to %(target)s", { target });
  if (can_win.length) words = gettext("%(target)s is within reach!", { target });
  if (last_heist) words = gettext("Last heist: richest wins");
  return h("div.goal.fit", { class: { close: last_heist || can_win.length } }, h("p#goal.display", words));
}

/** Stands in for the row of players while a scene covers it. @param {View} view */
function leader(view) {
  const leading = leaders(view);
  if (!leading.length) return null;
  const [first, second] = leading;
  const who = second ? leading.slice(0, MOST_LEADERS).map(faceTag) : nameTag(first);
  return h("p#leader", icon("host", "icon crown"), h("span.visually-hidden", gettext("In the lead")), who, h("span.display", dollars(first.cash)));
}

/** @param {View} view @param {boolean} covered Whether a scene hides the players. */
export function marquee(view, covered) {
  const { job, turn } = view;
  return h(
    "header#marquee",
    h("h2#turn.tag", gettext("Heist %(turn)s", { turn })),
    soundHint() || fit("div.job", h("p#job.display", job && job.name)),
    covered ? leader(view) : watchers(view),
    goal(view),
    shortInvitation(view),
  );
}
