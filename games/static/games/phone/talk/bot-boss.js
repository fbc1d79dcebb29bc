// A bot Boss shows the team that it has in mind, and leaves time for pitches and offers.

import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { timer } from "../parts/timers.js";
import { insist } from "../server.js";
import { myself, playerAt, playersAt } from "../state.js";

/** @typedef {import("../../shared/types.js").View} View */

/** @param {View} view */
function teamInMind(view) {
  const { name } = playerAt(view, view.boss);
  if (!view.draft) return h("p", gettext("%(name)s is a bot, and cannot hear the room.", { name }));
  const members = playersAt(view, view.draft.team.filter((seat) => seat !== view.boss));
  return h("p.names.in-mind", gettext("%(name)s wants:", { name }), members.map(badge));
}

/** @param {View} view */
export function botBoss(view) {
  const { pitches, question } = view;
  if (!pitches || !question) return null;
  const quiet = { key: "no-pitch", action: () => insist("POST", "claims/", { turn: view.turn }) };
  const awaited = pitches.waiting_on.includes(myself(view).seat);
  return [teamInMind(view), awaited && h("div.countdown", timer(pitches.until, question.at), button(".button.primary.small", quiet, gettext("Nothing to say")))];
}
