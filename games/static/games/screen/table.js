// The screen during play: the marquee, the stage, the row of players and the captions. A big scene or a standoff covers the middle two.

import { eachOnce } from "../shared/each-once.js";
import { h } from "../shared/render.js";
import { captions } from "./caption.js";
import { flights } from "./flights.js";
import { lineup } from "./lineup.js";
import { marquee } from "./marquee.js";
import { notices } from "./notices.js";
import { bigScene, takesOver } from "./scenes.js";
import { seating } from "./seating.js";
import { mood, stage } from "./stage.js";
import { inStandoff, standoff } from "./standoff.js";
import { state } from "./state.js";
import { timer } from "./timer.js";

/** Whether the stage and the players are out of sight. @param {Frame} frame */
export const covers = (frame) => takesOver(frame) || inStandoff(frame);

/** @param {Frame} frame */
export function table(frame) {
  const covered = covers(frame);
  const inSight = state.uncovered || frame.view;
  const view = { ...inSight, players: eachOnce(inSight) };
  const seats = seating(view);
  const clock = timer(frame.view);
  return h(
    "section#table",
    { "data-mood": mood(view), class: { covered, takeover: takesOver(frame), timed: clock } },
    marquee(frame.view, covered),
    !covered && stage(frame, seats),
    lineup(view, seats),
    bigScene(frame),
    inStandoff(frame) && standoff(frame),
    captions(frame, covered ? null : seats),
    clock,
    notices(frame.view),
    flights(),
  );
}
