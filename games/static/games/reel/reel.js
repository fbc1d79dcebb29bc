// The confession reel: which scene is on now, with its sounds and its narration.

import { say } from "../screen/narrator.js";
import { reelScore } from "../screen/sounds.js";
import { redrawAfter } from "../screen/state.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { SCENES, standingsScene } from "./scenes.js";

/** @typedef {import("../shared/types.js").Standings} Standings */

const MISSED = 0.5; // seconds after its cue that a sound is no longer worth playing
const SMALLEST = 0.6;
const OVERSCAN = 0.05; // of the height, which a television may crop

/**
 * Starts a scene's animations, sounds and narration.
 * @param {HTMLElement} frame @param {number} late Seconds of it that have gone by. @param {number} left Seconds to its end.
 */
function begin(frame, late, left) {
  frame.style.setProperty("--late", `${late}s`);
  shrinkToFit(/** @type {HTMLElement} */ (frame.firstElementChild));
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (frame.querySelectorAll("[data-sound]"))) {
    const wait = parseFloat(part.style.getPropertyValue("--cue")) - late;
    const { sound } = part.dataset;
    const play = sound === "narrator" ? () => say(part.textContent || "", left - wait) : reelScore[/** @type {keyof reelScore} */ (sound)];
    if (wait > -MISSED) setTimeout(() => part.isConnected && play(), wait * 1000);
  }
}

/** Long names and long translations get smaller type, since a television cannot scroll. @param {HTMLElement} scene */
function shrinkToFit(scene) {
  const parts = /** @type {HTMLElement[]} */ ([...scene.children]);
  const edge = window.innerHeight * OVERSCAN - 1;
  const spills = (/** @type {HTMLElement} */ part) =>
    part.offsetTop < edge || part.offsetTop + part.offsetHeight > scene.clientHeight - edge;
  for (let size = 0.95; size >= SMALLEST && parts.some(spills); size -= 0.05) scene.style.fontSize = `${size}em`;
}

/** Tonight's standings, or what the view alone can tell if they cannot be had. @param {View} view @param {Reel} [reel] @param {Standings} [tonight] */
function atRest(view, reel, tonight) {
  const length = (reel && reel.length) || "";
  if (tonight && tonight.games) return standingsScene(gettext("Tonight's standings"), tonight.games, tonight.players, length);
  const players = view.players.filter((it) => it.dealt_in).map((it) => ({ ...it, wins: Number(view.winners.includes(it.seat)) }));
  return standingsScene(gettext("The final count"), 0, players, length);
}

/** @param {{view: View, reel?: Reel, standings?: Standings, now: number}} finished `now` is in seconds from the game's end. */
export function reelScene({ view, reel, standings, now }) {
  /** @param {string} key @param {import("../shared/render.js").Tree} scene */
  const show = (key, scene, late = 0, left = Infinity) =>
    h("div#reel", { "aria-live": "polite" }, h("div.reel", { key, drawn: (frame, isNew) => isNew && begin(frame, late, left) }, scene));
  const index = reel ? Math.max(0, reel.cues.filter((it) => it.at <= now).length - 1) : 0;
  const cue = reel && reel.cues[index];
  if (!reel || !cue || cue.show === "standings") return show(standings ? "tonight" : "count", atRest(view, reel, standings));
  const left = reel.cues[index + 1].at - now;
  redrawAfter(left * 1000);
  return show(String(index), SCENES[cue.show](reel, cue.index), Math.max(0, now - cue.at), left);
}
