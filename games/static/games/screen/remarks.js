// What bots are saying, in bubbles under them.

import { h } from "../shared/render.js";
import { fit } from "./fit.js";
import { face } from "./pieces.js";
import { ROW } from "./seating.js";
import { sounds } from "./sounds.js";

const MOST = 3;
// In rem.
const LETTER = 0.72;
const MARGINS = 4.5;
const TAIL = 1; // how near a bubble's end its tail may be

/** @param {View} view @param {?import("./seating.js").Seating} seating Null while a scene hides the players. */
export function remarks(view, seating) {
  const middleOf = (/** @type {number} */ seat) => (seating ? seating.leftOf(seat) + seating.width / 2 : ROW / 2);
  const speakers = view.players.filter((player) => player.says).slice(0, MOST).sort((a, b) => middleOf(a.seat) - middleOf(b.seat));
  const widths = speakers.map(({ says }) => Math.min(ROW / speakers.length, MARGINS + LETTER * String(says).length));
  let taken = 0;
  const bubbles = speakers.map((player, index) => {
    // Each is centred on its speaker, unless it would then cover the place of the next one's tail.
    const [width, next] = [widths[index], speakers[index + 1]];
    const toTheRight = widths.slice(index).reduce((sum, it) => sum + it);
    const centred = middleOf(player.seat) - (seating ? width : toTheRight) / 2;
    const wanted = seating && next ? Math.min(centred, middleOf(next.seat) - 2 * TAIL - width) : centred;
    const left = Math.min(Math.max(taken, wanted), ROW - toTheRight);
    taken = left + width;
    const tail = middleOf(player.seat) - left;
    return h(
      "li.remark",
      { key: `${player.seat} ${player.says}`, "data-mark": player.mark, style: { left: `${left}rem`, width: `${width}rem` }, drawn: (_, isNew) => isNew && sounds.speak() },
      seating && tail > TAIL && tail < width - TAIL && h("span.tail", { style: { left: `${tail}rem` } }),
      face(player),
      h("span.visually-hidden", { translate: "no" }, player.name),
      fit("div", h("p", player.says)),
    );
  });
  return bubbles.length && h("ul#remarks", bubbles);
}
