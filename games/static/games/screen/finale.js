// The winner's moment, and then the confession reel. Both keep to the server's clock, so a reload comes in at the same place.

import { reelScene } from "../reel/reel.js";
import { call, keepTrying } from "../shared/api.js";
import { until } from "../shared/clock.js";
import { h } from "../shared/render.js";
import { gettext, ngettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { gangTable } from "./gang.js";
import { rulesInForce } from "./lobby.js";
import { say } from "./narrator.js";
import { figure, playersIn, prop } from "./pieces.js";
import { sounds } from "./sounds.js";
import { book, redrawAfter, state, update } from "./state.js";

/**
 * What has been fetched about a finished game. `failed` says that a try for the reel came to nothing.
 * @typedef {{game: string, reel?: Reel, standings?: import("../shared/types.js").Standings,
 *   failed?: boolean}} Recap
 */

const WINNER_SECONDS = 4; // until the reel has come, and says for itself
const NOTES = 24;
const GANG_ROWS = 10;

/** @param {Recap} recap @param {"reel"|"standings"} part @param {string} path */
async function load(recap, part, path) {
  if (recap !== state.recap) return;
  try {
    recap[part] = await call("GET", path);
  } finally {
    if (part === "reel") recap.failed = !recap.reel;
    update();
  }
}

/** @param {View} view */
export function loadRecap({ status, game, code }) {
  if (status !== "finished" || !game) return update({ recap: null });
  if (state.recap && state.recap.game === game) return;
  const recap = { game };
  update({ recap });
  keepTrying(() => load(recap, "standings", `tables/${code}/standings/`));
  keepTrying(() => load(recap, "reel", `games/${game}/reel/`));
}

/** Scattered the same way at every redraw. @param {number} index */
function banknote(index) {
  const scatter = (/** @type {number} */ step) => (index * step) % 1;
  return h("span.note", { style: { "--across": scatter(0.618), "--wait": scatter(0.37), "--spin": scatter(0.83) * 2 - 1 } });
}

/** @param {View} view @param {string} sentence @param {number} seconds The time that it has left. */
function winner(view, sentence, seconds) {
  const winners = playersIn(view, view.winners);
  function begin() {
    (winners.length ? sounds.win : sounds.flop)();
    say(sentence, seconds);
  }
  const names = winners.map((player) => h("li", figure(player)));
  return h(
    "div#winner",
    { class: winners.length ? "rays-red" : "rays-night", role: "status", drawn: (_, isNew) => isNew && begin() },
    winners.length && [Array.from({ length: NOTES }, (_, index) => banknote(index)), prop("money-bag", "bag left"), prop("money-bag", "bag right")],
    fit("div.title", h("h2.banner", winners.length ? ngettext("The winner", "The winners", winners.length) : gettext("Called off"))),
    winners.length && fit("div.names", h("ul", names)),
    fit("div.why.on-paper", h("p", sentence)),
  );
}

/** @param {View} view */
export function finale(view) {
  const { reel, standings, failed } = state.recap || /** @type {Partial<Recap>} */ ({});
  const ended = view.story.filter((beat) => beat.event.kind === "game_ended").pop();
  const since = ended ? ended.until : reel && reel.finished_at;
  const now = since ? -until(since) / 1000 : Infinity;
  const toReel = (reel ? reel.cues[0].at : WINNER_SECONDS) - now;
  if (ended && toReel > 0) {
    redrawAfter(toReel * 1000);
    return h("section#finale", winner(view, ended.text, toReel));
  }
  if (!reel && !failed) return h("section#finale");
  const resting = !reel || now >= reel.seconds;
  const gang = resting && gangTable(GANG_ROWS);
  const withRules = resting || book.rules.changed;
  const scene = reelScene({ view, reel, standings, now });
  return h("section#finale", { class: { resting, "with-gang": gang, "with-rules": withRules } }, scene, gang, withRules && rulesInForce(view));
}
