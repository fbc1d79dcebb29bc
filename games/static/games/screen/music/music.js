// Keeps the music going, in the mood of the table. It is given the public view alone, so it can give no card away.

import { Band } from "./band.js";

/** @typedef {import("./score.js").Mood} Mood */

const AHEAD = 0.6; // seconds before it starts, a bar is scheduled
const NEAR_THE_END = 0.75; // of the target

/** What should be playing, or null for silence. @param {?View} view @returns {?{mood: Mood, tight: boolean}} */
export function musicFor(view) {
  if (!view || view.paused || view.status === "finished") return null;
  if (view.status === "lobby") return { mood: "haggling", tight: false };
  const richest = Math.max(...view.players.map((player) => player.cash));
  const tight = view.last_heist || richest >= NEAR_THE_END * view.settings.target;
  return { mood: view.team.length && !view.outcome ? "getaway" : "haggling", tight };
}

/**
 * Starts the band. Its mood changes at the end of a bar, so there is no seam.
 * @param {AudioContext} audio @param {AudioNode} output
 * @param {() => ?View} shown The view that the screen is showing, or null while the music is switched off.
 */
export function startMusic(audio, output, shown) {
  const band = new Band(audio, output);
  /** @type {?Mood} */
  let mood = null;
  let count = 0;
  let barEnds = 0;
  setInterval(() => {
    if (audio.state !== "running" || barEnds > audio.currentTime + AHEAD) return;
    const wanted = musicFor(shown());
    if (!wanted) return;
    count = wanted.mood === mood ? count + 1 : 0;
    mood = wanted.mood;
    barEnds = band.playBar(mood, wanted.tight, count, Math.max(barEnds, audio.currentTime + 0.05));
  }, 200);
}
