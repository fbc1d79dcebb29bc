// One heist at a glance: as the payoff's picture of who got what, and in words while the next team forms.

import { h } from "../shared/render.js";
import { dollars, gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { figure, gain, playersIn, prop } from "./pieces.js";

/** @typedef {import("../shared/types.js").HeistSummary} Summary */
/** @typedef {Summary["players"][number]} Share */

const ABREAST = 6;
const TALLEST_PILE = 7;

/** @param {Share} share */
const went = ({ place, removed }) => place !== null && !removed;

/** The sentence below names the takings, and a gain also has what was stolen or paid. @param {Share} share @param {number} takings */
function partOf(share, takings) {
  if (takings && takings !== share.gained) return gettext("%(sum)s from the job", { sum: dollars(takings) });
  if (share.removed) return gettext("Thrown out");
  return went(share) ? gettext("On the team") : gettext("Off the team");
}

/** @param {Summary} summary @param {View} view */
export function payoff({ players }, view) {
  const most = Math.max(...players.map((it) => it.gained));
  const rows = Math.ceil(players.length / ABREAST);
  const tiles = players.map((share, index) => {
    // One note for each dollar, until the richest pile would be too tall.
    const notes = Math.max(0, Math.ceil(share.gained * Math.min(1, TALLEST_PILE / most))) || 0;
    return playersIn(view, [share.seat]).map((player) =>
      h(
        "li.share",
        { "data-seat": share.seat, class: { outside: !went(share) }, style: { "--index": index } },
        h("span.pile", gain(share.gained), Array.from({ length: notes }, () => prop("banknote"))),
        figure(player),
        fit("span.part", h("span.display", partOf(share, player.takings))),
      ),
    );
  });
  return h("ul#payoff", { class: { crowded: rows > 1 }, style: { "--abreast": Math.max(4, Math.ceil(players.length / rows)) } }, tiles);
}

/** How it ended, every verdict and bargain, and every card that was played. @param {Summary} summary */
export function previousHeist({ outcome, text, words, lines }) {
  return h(
    "section#previous-heist.on-paper",
    { "data-outcome": outcome },
    fit("header", h("div", h("h3", gettext("Previous heist")), h("p", outcome === "success" ? gettext("It paid off.") : text))),
    words.length + lines.length && fit("div.lines", h("ul", words.map((it) => h("li.word", it)), lines.map((it) => h("li", it)))),
  );
}
