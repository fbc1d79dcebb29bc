// The panel of a player who has nothing to answer. It is made from public facts alone.

import { badge, icon, make } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { openClaim, postClaim } from "../deals/claims.js";
import { openBots } from "../lobby/bots.js";
import { openInvite } from "../lobby/invite.js";
import { openSkip, setPaused } from "../menu/host.js";
import { setStandIn } from "../menu/players.js";
import { box, button, redraw } from "../parts/controls.js";
import { timer } from "../parts/timers.js";
import { playersNeeded } from "../parts/words.js";
import { myself, playerAt, playersAt } from "../table.js";
import { drawCountdown } from "./window.js";

/** @typedef {import("../../shared/types.js").View} View */
/** @typedef {import("./prompt.js").Panel} Panel */

/** @param {View} view */
const owesPitch = (view) => Boolean(view.pitches && view.pitches.waiting_on.includes(myself(view).seat));

/** What the panel is built from. @param {View} view */
export function waitingFacts(view) {
  const { host, stand_in, dealt_in } = myself(view);
  return JSON.stringify([
    view.question && view.question.id,
    view.paused,
    view.players_needed,
    owesPitch(view),
    host,
    stand_in,
    dealt_in,
  ]);
}

/** @param {string} look @param {import("../parts/controls.js").Child[]} children @returns {Panel} */
const panel = (look, ...children) => ({ element: box("div", `ask ${look}`, ...children) });

/** @param {View} view */
function pausedPanel(view) {
  const resume =
    myself(view).host && button("resume", "button primary wide", gettext("Play on"), () => setPaused(false));
  return panel(
    "on-teal",
    make("h2", "", icon("pause"), " ", gettext("Paused")),
    resume || make("p", "", gettext("The host resumes the game.")),
  );
}

/** @param {View} view */
function shortPanel(view) {
  return panel(
    "on-teal",
    make("h2", "", playersNeeded(view.players_needed)),
    box(
      "div",
      "side-by-side",
      button("invite", "button primary", gettext("Invite"), openInvite),
      myself(view).host && button("add-bot", "button", gettext("Add a bot"), openBots),
    ),
  );
}

/** @param {View} view */
function pitchPanel(view) {
  const { pitches, question } = view;
  return panel(
    "on-gold",
    make("h2", "", gettext("Make your pitch")),
    make("p", "", gettext("%(name)s is a bot, and cannot hear the room.", { name: playerAt(view, view.boss).name })),
    pitches && question && timer(pitches.until, question.at),
    make(
      "div",
      "side-by-side",
      button("pitch", "button danger", gettext("Claim a role"), openClaim),
      button("no-pitch", "button primary", gettext("Nothing to say"), () => postClaim({})),
    ),
  );
}

/** @param {View} view @returns {Panel} */
export function waitingPanel(view) {
  const { seat, host, stand_in, dealt_in } = myself(view);
  const { question } = view;
  if (view.paused) return pausedPanel(view);
  if (view.players_needed) return shortPanel(view);
  if (owesPitch(view)) return pitchPanel(view);
  const countdown = make("div", "countdown");
  const awaited = make("div", "awaited");
  const { element } = panel(
    "waiting on-night",
    !dealt_in && make("p", "accent", gettext("You are in. You get a card next turn.")),
    question && make("p", "question", question.text),
    question &&
      question.countdown &&
      !stand_in &&
      question.seats.includes(seat) &&
      make("p", "muted", icon("lock"), " ", gettext("Your answer is sealed.")),
    question && question.countdown && dealt_in && countdown,
    question && !question.countdown && awaited,
    stand_in &&
      button("take-back", "button primary wide small", gettext("Take my seat back from the bot"), () =>
        setStandIn(seat, false),
      ),
  );

  /** @param {View} now */
  function update(now) {
    const seats = now.pitches && now.pitches.waiting_on.length ? now.pitches.waiting_on : now.waiting_on;
    drawCountdown(countdown, now);
    redraw(awaited, seats, () => [
      box(
        "span",
        "names",
        icon("clock"),
        make("span", "visually-hidden", gettext("Waiting for")),
        ...playersAt(now, seats).map(badge),
      ),
      host && button("skip", "button small", gettext("Skip"), openSkip),
    ]);
  }

  return { element, update };
}
