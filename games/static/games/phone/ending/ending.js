// After a game: who won, tonight's standings, the reel, and the rematch.

import { call } from "../../shared/api.js";
import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext, ngettext } from "../../shared/text.js";
import { accountOffer, statsLink } from "../account/keeping.js";
import { CROWD, tile } from "../board/players.js";
import { code } from "../context.js";
import { gangPanel, standing } from "../gang/gang.js";
import { changedRules, offer } from "../lobby/next-game.js";
import { openPresets } from "../lobby/presets.js";
import { button } from "../parts/controls.js";
import { picture, playersNeeded } from "../parts/pieces.js";
import { confirmFirst } from "../parts/sheet.js";
import { send } from "../server.js";
import { myself, playersAt, state, update } from "../state.js";
import { watchersPanel } from "../watching/watchers.js";
import { fetchReel, openConfessions, screenIsPlayingReel } from "./confessions.js";
import { openPicture } from "./picture.js";

async function rematch() {
  const start = () => send("POST", "games/");
  if (!(await screenIsPlayingReel())) return start();
  const warning = gettext("The shared screen is still playing the confessions. A rematch cuts them off.");
  return confirmFirst(gettext("Rematch now"), warning, start);
}

/** It shows every card, so it asks first while the room has yet to see them. @param {View} view */
async function openReplay({ game }) {
  const go = () => location.assign(`/games/${game}/replay/`);
  if (!(await screenIsPlayingReel())) return go();
  const warning = gettext("The shared screen is still playing the confessions. The replay gives them all away.");
  return confirmFirst(gettext("Open the replay now"), warning, go);
}

/** @param {View} view */
function verdict(view) {
  const { winners } = view;
  if (!winners.length) return gettext("Called off");
  return view.me && winners.includes(view.me.seat) ? gettext("You win!") : ngettext("The winner", "The winners", winners.length);
}

function tonight() {
  const { standings } = state;
  if (!standings || standings.games < 2) return null;
  return h("div#tonight.block", h("h2", gettext("Tonight")), h("ol.pills", standings.players.map(standing)));
}

/** @param {View} view */
function nextGame(view) {
  const { host } = myself(view);
  const needed = view.players_needed;
  return h(
    "div.foot.on-night",
    h("p#rematch-next", needed ? playersNeeded(needed) : !host && gettext("The host can start a rematch.")),
    host &&
      h(
        "div#next-game.side-by-side",
        button("#change-rules.button.small", { action: openPresets }, gettext("Change rules")),
        button("#rematch.button.primary", { action: rematch, enabled: !needed }, gettext("Rematch")),
      ),
  );
}

/** @param {View} view */
export const winnersPoster = (view) =>
  h(
    "div.marquee.rays.on-red",
    { class: { compact: tonight() } },
    picture("props/money-bag", "prize"),
    h("h2#verdict.banner", verdict(view)),
    h("p#winners.names", playersAt(view, view.winners).map(badge)),
  );

/** @param {View} view */
export function finalCash(view) {
  const richest = view.players.filter((player) => player.dealt_in).sort((one, other) => other.cash - one.cash);
  return h(
    "div.block",
    h(
      "div.side-by-side",
      button("#reel.button.small", { action: openConfessions }, gettext("Confessions")),
      button("#replay.button.small", { action: () => openReplay(view) }, gettext("Replay")),
    ),
    view.winners.length && button("#picture.button.small", { action: openPicture }, gettext("A picture for the group chat")),
    h("ol#final-cash.tiles", { class: { crowded: richest.length > CROWD } }, richest.map((player) => tile(view, player))),
    h("p#game-length.muted", state.gameLength),
  );
}

/** @param {View} view */
export function ending(view) {
  return [
    h(
      "div.scroll",
      winnersPoster(view),
      (changedRules() || offer(view)) && h("div.block", changedRules(), offer(view)),
      watchersPanel(view),
      tonight(),
      finalCash(view),
      gangPanel(view),
      h(
        "div.block",
        statsLink(),
        accountOffer(),
      ),
    ),
    nextGame(view),
  ];
}

/** The standings must not stand between a table and its rematch, so the page does without them until they come. */
export async function fetchStandings() {
  update({ standings: await call("GET", `tables/${code}/standings/`, { token: state.token }).catch(() => null) });
}

export async function fetchGameLength() {
  const reel = await fetchReel().catch(() => null);
  if (reel) update({ gameLength: reel.length });
}
