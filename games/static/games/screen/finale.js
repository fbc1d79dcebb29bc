// The winner's moment, and then the confession reel.

import { playReel } from "../reel/reel.js";
import { fill, find, make } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/text.js";
import { setVariables } from "./paint.js";
import { badges } from "./pieces.js";
import { reelScore, sounds } from "./sounds.js";

/** @typedef {import("../shared/types.js").View} View */

const MOMENT = 4000;
const NOTES = 24;

const winner = find("#winner");
const reel = find("#reel");
/** The finished game that is on show. @type {?string} */
let game = null;
let stop = () => {};

function banknote() {
  const note = make("span", "note");
  setVariables(note, { across: Math.random(), wait: Math.random(), spin: Math.random() * 2 - 1 });
  return note;
}

/** @param {View} view */
function crown(view) {
  const { winners, story } = view;
  const ending = story.filter((beat) => beat.event.kind === "game_ended").pop();
  find("h2", winner).textContent = winners.length ? ngettext("The winner", "The winners", winners.length) : gettext("Called off");
  fill(find(".names p", winner), badges(view, winners));
  fill(find(".rain", winner), winners.length ? Array.from({ length: NOTES }, banknote) : []);
  find(".why p", winner).textContent = ending ? ending.text : "";
  winner.classList.toggle("nobody", !winners.length);
  winner.hidden = false;
  (winners.length ? sounds.win : sounds.flop)();
}

/** @param {View} view */
export function drawFinale(view) {
  const finished = view.status === "finished" ? view.game : null;
  if (finished === game) return;
  game = finished;
  stop();
  stop = () => {};
  fill(reel, []);
  if (!finished) return;
  crown(view);
  const timer = setTimeout(() => {
    winner.hidden = true;
    stop = playReel(reel, view, reelScore);
  }, MOMENT);
  stop = () => clearTimeout(timer);
}
