// The confession reel in words. Where a shared screen is playing it, the phone tells nothing before the screen has.

import { call } from "../../shared/api.js";
import { until } from "../../shared/clock.js";
import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { banknotes, roleTag } from "../parts/pieces.js";
import { openSheet } from "../parts/sheet.js";
import { keepTicking } from "../parts/timers.js";
import { currentView } from "../state.js";

/** @returns {Promise<Reel>} */
export const fetchReel = () => call("GET", `games/${currentView().game}/reel/`);

/** How many seconds of the reel are no longer a surprise. @param {View} view @param {Reel} reel */
function secondsShown(view, reel) {
  if (!view.has_screen) return Infinity;
  const ended = view.story.find((beat) => beat.event.kind === "game_ended");
  return -until(ended ? ended.until : reel.finished_at) / 1000;
}

/** False if the reel cannot be had, since that must not stop a rematch. */
export async function screenIsPlayingReel() {
  const reel = currentView().has_screen && (await fetchReel().catch(() => null));
  return Boolean(reel && secondsShown(currentView(), reel) < reel.seconds);
}

/** @param {Reel} reel @param {number} seat */
function contestant(reel, seat) {
  const player = reel.players.find((it) => it.seat === seat);
  return player && badge(player);
}

/** @param {Reel} reel @param {Reel["moments"][0]} moment */
const confession = (reel, { heading, text, cards, loot }) =>
  h(
    "li.confession",
    h("span.tag", heading),
    h("p", text),
    cards.map(({ seat, role }) => h("div.row", contestant(reel, seat), roleTag(role))),
    loot.length && h("div.notes", banknotes(loot)),
  );

/** @param {Reel} reel @param {Reel["awards"][0]} award */
const award = (reel, { seat, title, text }) => h("li.confession", h("span.tag", title), contestant(reel, seat), h("p", text));

/** @param {View} view @param {Reel} reel */
function confessions(view, reel) {
  if (!reel.moments.length && !reel.awards.length) return h("p", gettext("Nobody has anything to confess."));
  const shown = secondsShown(view, reel);
  const over = reel.cues.filter((_cue, at) => reel.cues[at + 1] && reel.cues[at + 1].at <= shown);
  const entries = over.map(({ show, index }) => [
    show === "moment" && confession(reel, reel.moments[index]),
    show === "awards" && reel.awards.map((it) => award(reel, it)),
  ]);
  const watch = gettext("Watch the shared screen. Each confession appears here once it has been shown there.");
  return [h("ol.options", entries), shown < reel.seconds && h("p.notice", { drawn: keepTicking }, watch)];
}

export async function openConfessions() {
  openSheet(gettext("Confessions"), confessions, { form: await fetchReel() });
}
