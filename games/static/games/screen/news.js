// What goes with a sentence the first time that it is shown, and needs no stage: flying cash, and small sounds.

import { until } from "../shared/clock.js";
import { find, make } from "../shared/dom.js";
import { dollars } from "../shared/text.js";
import { sounds } from "./sounds.js";

const FLIGHT = 900;
const STALE = 2000; // a screen that was away does not act out what it missed
const MOST_NOTES = 5;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let told = Infinity;

/** The middle of a player's card, or of the loot for the bank. @param {?number} seat */
function spot(seat) {
  const place = document.querySelector(`.seat[data-seat="${seat}"] .hand`) || find("#props");
  const { left, top, width, height } = place.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** @param {number} sum @param {?number} giver @param {?number} taker */
function fly(sum, giver, taker, notes = Math.min(sum, MOST_NOTES)) {
  const [from, to] = [spot(giver), spot(taker)];
  const peak = { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - (from.y === to.y ? innerHeight / 5 : 0) };
  /** @param {{x: number, y: number}} point @param {string} pose */
  const at = ({ x, y }, pose) => `translate(${x}px, ${y}px) ${pose}`;
  for (let index = 0; index < notes; index++) {
    const note = find("#flights").appendChild(make("span", "note display", dollars(sum)));
    const delay = index * 60;
    const landed = at(to, `rotate(${index * 7 - 10}deg) scale(1)`);
    note.style.transform = landed;
    setTimeout(() => note.remove(), FLIGHT + delay);
    if (stillness.matches) continue;
    const path = [
      { transform: at(from, "rotate(0deg) scale(0.3)") },
      { transform: at(peak, `rotate(${20 - index * 12}deg) scale(1.5)`), offset: 0.3 },
      { transform: landed, offset: 0.7 },
      { transform: landed },
    ];
    note.animate(path, { duration: FLIGHT, delay, fill: "backwards" });
  }
}

/** @param {import("../shared/types.js").Beat["event"]} event */
function react(event) {
  if (event.kind === "cash_changed") {
    if (event.amount > 0) fly(event.amount, event.other, event.seat);
    else fly(-event.amount, event.seat, event.other);
    sounds.cash();
  } else if (event.kind === "loot_taken") {
    fly(event.value, null, event.seat, 1);
    sounds.pick();
  } else if (event.kind === "loot_flipped") sounds.pick();
  else if (event.kind === "claim_posted") sounds.speak();
  else if (event.kind === "last_heist_called") sounds.close();
  else if (event.kind === "notice" && event.what === "joined") sounds.arrive();
}

/** @param {import("../shared/types.js").View} view */
export function announce({ story }) {
  for (const beat of story) if (beat.n > told && until(beat.until) > -STALE) react(beat.event);
  told = story.length ? story[story.length - 1].n : 0;
}
