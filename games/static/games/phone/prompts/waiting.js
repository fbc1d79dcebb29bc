// The panel of a player who has nothing to answer. It is made from public facts alone.

import { badge, icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { openClaim, postClaim } from "../deals/claims.js";
import { wantsHints } from "../hand/hints.js";
import { openBots } from "../lobby/bots.js";
import { openInvite } from "../lobby/invite.js";
import { openEndGame } from "../menu/end-game.js";
import { awaitedSeats, openSkip, setPaused } from "../menu/host.js";
import { setStandIn } from "../menu/players.js";
import { button } from "../parts/controls.js";
import { playersNeeded } from "../parts/pieces.js";
import { timer } from "../parts/timers.js";
import { doneButton } from "../sharing/hand-over.js";
import { myself, playerAt, playersAt, state } from "../state.js";
import { countdown } from "./countdown.js";
import { changeOrderButton } from "./orders.js";

/** @typedef {import("../../shared/types.js").View} View */

/** @param {View} view */
const paused = (view) => [
  h("h2", icon("pause"), " ", gettext("Paused")),
  myself(view).host
    ? button(".button.primary.wide", { key: "resume", action: () => setPaused(false) }, gettext("Play on"))
    : h("p", gettext("The host resumes the game.")),
];

/** @param {View} view */
const tooFew = (view) => [
  h("h2", playersNeeded(view.players_needed)),
  h(
    "div.side-by-side",
    button(".button.primary", { key: "invite", action: openInvite }, gettext("Invite")),
    myself(view).host && button(".button", { key: "add-bot", action: openBots }, gettext("Add a bot")),
  ),
  myself(view).host && button(".button.wide.small", { key: "end-game", action: openEndGame }, gettext("End the game")),
];

/** @param {View} view */
const pitch = (view) => [
  h("h2", gettext("Make your pitch")),
  h("p", gettext("%(name)s is a bot, and cannot hear the room.", { name: playerAt(view, view.boss).name })),
  view.pitches && view.question && timer(view.pitches.until, view.question.at),
  h(
    "div.side-by-side",
    button(".button.danger", { key: "pitch", action: openClaim }, gettext("Claim a role")),
    button(".button.primary", { key: "no-pitch", action: () => postClaim({}) }, gettext("Nothing to say")),
  ),
];

/** @param {View} view */
const awaited = (view) =>
  h(
    "div.awaited",
    h("span.names", icon("clock"), h("span.visually-hidden", gettext("Waiting for")), playersAt(view, awaitedSeats(view)).map(badge)),
    myself(view).host && button(".button.small", { key: "skip", action: openSkip }, gettext("Skip")),
  );

/** @param {View} view */
const isNewToPitching = (view) =>
  wantsHints() && view.turn === 1 && myself(view).dealt_in && Boolean(view.question && view.question.kind === "team");

/** For somebody who sat down during a heist. @param {View} view */
const welcome = ({ last_heist }) =>
  last_heist ? gettext("You are in. This is the last heist, so you play in the next game.") : gettext("You are in. You get a card next turn.");

/** @param {View} view */
function nothingToAnswer(view) {
  const { seat, stand_in, dealt_in } = myself(view);
  const { question } = view;
  const answered = question && question.countdown && !stand_in && question.seats.includes(seat);
  const takeBack = { key: "take-back", action: () => setStandIn(seat, false) };
  return [
    !dealt_in && h("p.accent", welcome(view)),
    view.unattended
      ? h("p.question", gettext("Bots hold every seat, so the game waits until a person is back."))
      : question && h("p.question", question.text),
    isNewToPitching(view) && h("p.hint", gettext("Peek at your card, then say what you are. You may lie.")),
    state.justOrdered
      ? h("p.accent", { role: "status" }, icon("check"), " ", gettext("Order given. You can put your phone down."))
      : answered && h("p.muted", icon("lock"), " ", gettext("Your answer is sealed.")),
    !view.unattended && awaitedSeats(view).length && awaited(view),
    dealt_in && countdown(view),
    changeOrderButton(),
    doneButton(),
    stand_in && button(".button.primary.wide.small", takeBack, gettext("Take my seat back from the bot")),
  ];
}

/** @param {View} view @returns {import("./prompt.js").Panel} */
export function waiting(view) {
  const { seat, stand_in } = myself(view);
  if (view.paused) return { kind: "paused", look: "on-teal", content: paused(view) };
  if (view.players_needed) return { kind: "too-few", look: "on-teal", content: tooFew(view) };
  if (view.pitches && view.pitches.waiting_on.includes(seat)) return { kind: "pitch", content: pitch(view) };
  const key = `${view.question && view.question.id} ${stand_in}`;
  return { kind: "waiting", key, look: "waiting on-night", content: nothingToAnswer(view) };
}
