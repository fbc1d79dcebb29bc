// The sounds and flying cash that go with a line of the story, the first time that it is shown.

import { until } from "../shared/clock.js";
import { fly } from "./flights.js";
import { sounds } from "./sounds.js";

const STALE = 2000; // a screen that was away does not act out what it missed

const ASIDES = { offer: sounds.offer, handshake: sounds.handshake, kept: sounds.kept, true: sounds.kept, rivals: sounds.rivals };

let told = Infinity;

/** @param {Beat} beat */
function react({ n, event, kind, aside }) {
  if (kind === "deal") sounds.deal();
  else if (kind === "team") sounds.crew();
  else if (kind === "loot") sounds.vault();
  else if (kind === "cut") sounds.cash();
  else if (kind === "news") sounds.flop();
  else if (aside && aside.kind !== "payment") ASIDES[aside.kind]();
  else if (event.kind === "cash_changed" && event.amount > 0) {
    fly(n, event.amount, event.other, event.seat);
    sounds.cash();
  } else if (event.kind === "loot_taken") {
    fly(n, event.value, null, event.seat);
    sounds.pick();
  } else if (event.kind === "claim_posted") sounds.speak();
  else if (event.kind === "last_heist_called") sounds.close();
  else if (event.kind === "notice" && event.what === "joined") sounds.arrive();
}

/** A big scene makes its own sound, and hides the table. @param {Frame} frame */
export function announce({ view: { story }, beat }) {
  if (!(beat && beat.big)) story.filter((it) => it.n > told && !it.big && until(it.until) > -STALE).forEach(react);
  told = story.length ? story[story.length - 1].n : 0;
}
