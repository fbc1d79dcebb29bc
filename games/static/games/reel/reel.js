// The confession reel. It keeps to the server's clock, so a screen that reloads comes in at the right place.

import { ApiError, call } from "../shared/api.js";
import { until } from "../shared/clock.js";
import { fill, make } from "../shared/dom.js";
import { gettext } from "../shared/text.js";
import { SCENES, standings } from "./scenes.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/types.js").Reel} Reel */
/** @typedef {import("../shared/types.js").Standings} Standings */

const RETRY = 2000;
const MISSED = 0.5; // seconds after its cue that a sound is no longer worth playing
const SMALLEST = 0.6;
const OVERSCAN = 0.03; // of the height, which a television may crop

/**
 * Plays the reel of the view's finished game, and comes to rest on tonight's standings.
 * @param {HTMLElement} container Positioned. Its 1em is 1/36 of the screen's height.
 * @param {View} view
 * @param {Record<import("./scenes.js").Sound, () => void>} score
 * @returns {() => void} Stops it, and takes it away.
 */
export function playReel(container, view, score) {
  const stage = make("div", "reel");
  stage.setAttribute("aria-live", "polite");
  container.append(stage);
  let stopped = false;
  let timer = 0;
  /** @type {?Standings} */
  let tonight = null;
  let resting = false;
  /** The timers of this scene's sounds. @type {number[]} */
  let sounds = [];

  /** Tries for as long as it might help. @param {string} path @param {(reply: any) => void} then @param {() => void} [meanwhile] */
  function load(path, then, meanwhile) {
    if (stopped) return;
    call("GET", path).then(
      (reply) => stopped || then(reply),
      (error) => {
        if (stopped) return;
        if (meanwhile) meanwhile();
        if (error instanceof ApiError && (error.passing || error.status === 429)) {
          setTimeout(() => load(path, then, meanwhile), RETRY);
        }
      },
    );
  }

  /** @param {HTMLElement} scene @param {number} late Seconds of it that have already gone by. */
  function show(scene, late) {
    scene.style.setProperty("--late", `${late}s`);
    fill(stage, [scene]);
    shrinkToFit(scene);
    sounds.forEach(clearTimeout);
    sounds = soundsOf(scene)
      .filter(({ at }) => at > late - MISSED)
      .map(({ at, name }) => setTimeout(score[name], (at - late) * 1000));
  }

  function drawStandings() {
    if (tonight && tonight.games) show(standings(tonight, gettext("Tonight's standings")), 0);
    else show(standings(thisGame(view), gettext("The final count")), 0);
  }

  /** @param {Standings} reply */
  function keepStandings(reply) {
    tonight = reply;
    if (resting) drawStandings();
  }

  function rest() {
    if (resting) return;
    resting = true;
    drawStandings();
  }

  /** @param {Reel} reel */
  function follow(reel) {
    const ended = view.story.find((beat) => beat.event.kind === "game_ended");
    const now = -until(ended ? ended.until : reel.finished_at) / 1000;
    const index = Math.max(0, reel.cues.filter((cue) => cue.at <= now).length - 1);
    const cue = reel.cues[index];
    if (cue.show === "standings") {
      rest();
      return;
    }
    resting = false;
    show(SCENES[cue.show](reel, cue.index), Math.max(0, now - cue.at));
    timer = setTimeout(() => follow(reel), (reel.cues[index + 1].at - now) * 1000 + 20);
  }

  load(`tables/${view.code}/standings/`, keepStandings);
  load(`games/${view.game}/reel/`, follow, rest);
  return () => {
    stopped = true;
    clearTimeout(timer);
    sounds.forEach(clearTimeout);
    stage.remove();
  };
}

/** @param {HTMLElement} scene */
function soundsOf(scene) {
  return /** @type {HTMLElement[]} */ ([...scene.querySelectorAll("[data-sound]")]).map((part) => ({
    at: parseFloat(part.style.getPropertyValue("--cue")),
    name: /** @type {import("./scenes.js").Sound} */ (part.dataset.sound),
  }));
}

/** What the view alone can tell, for when the standings cannot be had. @param {View} view @returns {Standings} */
function thisGame(view) {
  const players = view.players.filter((player) => player.dealt_in);
  return { games: 0, players: players.map((player) => ({ ...player, games: 1, wins: Number(view.winners.includes(player.seat)) })) };
}

/** Long names and long translations get smaller type, since a television cannot scroll. @param {HTMLElement} scene */
function shrinkToFit(scene) {
  const parts = /** @type {HTMLElement[]} */ ([...scene.children]);
  const edge = scene.clientHeight * OVERSCAN;
  const spills = (/** @type {HTMLElement} */ part) =>
    part.offsetTop < edge || part.offsetTop + part.offsetHeight > scene.clientHeight - edge;
  for (let size = 0.95; size >= SMALLEST && parts.some(spills); size -= 0.05) scene.style.fontSize = `${size}em`;
}
