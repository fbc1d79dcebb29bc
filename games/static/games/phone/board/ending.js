// After a game: who won, tonight's standings, the reel, and the rematch.

import { call } from "../../shared/api.js";
import { until } from "../../shared/clock.js";
import { badge, find, make } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/text.js";
import { stopHints } from "../hand/hints.js";
import { openPresets } from "../lobby/presets.js";
import { box, enabled, onTap, redraw, write } from "../parts/controls.js";
import { confirmFirst, openSheet } from "../parts/sheet.js";
import { playersNeeded } from "../parts/words.js";
import { book, code, current, myself, playerAt, playersAt, send } from "../table.js";
import { CROWD, tile } from "./players.js";

/** @typedef {import("../../shared/types.js").View} View */
/**
 * @typedef {{seconds: number, moments: {text: string}[], awards: {seat: number, title: string, text: string}[]}} Reel
 */
/** @typedef {{games: number, players: {name: string, mark: number, wins: number}[]}} Standings */

/** @type {?string} */
let fetchedFor = null;
/** How long the shared screen plays the reel for. */
let reelSeconds = Promise.resolve(0);

/** @param {Standings} standings */
function drawStandings({ games, players }) {
  const wins = (/** @type {number} */ count) => make("span", "sum", ngettext("%(count)s win", "%(count)s wins", count));
  find("#tonight").hidden = games < 2;
  redraw(find("#tonight ol"), players, () =>
    players.map((player) => make("li", "row", badge(player), wins(player.wins))),
  );
}

/**
 * Neither the reel nor the standings may stand between a table and its rematch, so the page does without them.
 *
 * @param {string} game
 */
function fetchRecap(game) {
  fetchedFor = game;
  reelSeconds = call("GET", `games/${game}/reel/`).then(
    (reel) => reel.seconds,
    () => 0,
  );
  call("GET", `tables/${code}/standings/`, { token: book.token }).then(drawStandings, () => (fetchedFor = null));
}

/** @param {View} view */
export function drawEnding(view) {
  const { host, seat } = myself(view);
  const { winners, players_needed: needed } = view;
  const title = winners.includes(seat) ? gettext("You win!") : ngettext("The winner", "The winners", winners.length);
  const richest = [...view.players].sort((one, other) => other.cash - one.cash);
  write(find("#verdict"), winners.length ? title : gettext("Called off"));
  redraw(find("#winners"), playersAt(view, winners), () => playersAt(view, winners).map(badge));
  redraw(find("#final-cash"), richest, () => richest.map((player) => tile(view, player)));
  find("#final-cash").classList.toggle("crowded", richest.length > CROWD);
  find("#replay").setAttribute("href", `/games/${view.game}/replay/`);
  find("#next-game").hidden = !host;
  enabled(find("#rematch"), !needed);
  const wait = host ? "" : gettext("The host can start a rematch.");
  write(find("#rematch-next"), needed ? playersNeeded(needed) : wait);
  if (winners.length) stopHints();
  if (view.game && view.game !== fetchedFor) fetchRecap(view.game);
}

async function openReel() {
  const view = current();
  /** @type {Reel} */
  const { moments, awards } = await call("GET", `games/${view.game}/reel/`);
  const award = (/** @type {Reel["awards"][0]} */ { seat, title, text }) =>
    box(
      "li",
      "award",
      make("span", "tag", title),
      playerAt(view, seat) && badge(playerAt(view, seat)),
      make("p", "", text),
    );
  openSheet(gettext("Confessions"), (body) =>
    redraw(body, "", () => [
      !moments.length && !awards.length && make("p", "", gettext("Nobody has anything to confess.")),
      make("ol", "log", ...moments.map(({ text }) => make("li", "", text))),
      make("ul", "options", ...awards.map(award)),
    ]),
  );
}

async function rematch() {
  const start = () => send("POST", "games/");
  const ended = current()
    .story.filter((beat) => beat.event.kind === "game_ended")
    .pop();
  if (!ended || until(ended.until) + (await reelSeconds) * 1000 <= 0) return start();
  return confirmFirst(
    gettext("Rematch now"),
    gettext("The shared screen is still playing the confessions. A rematch cuts them off."),
    start,
  );
}

onTap(find("#rematch"), rematch);
onTap(find("#reel"), openReel);
onTap(find("#change-rules"), openPresets);
