// The panel of a player who has nothing to answer. It is made from public facts alone.

import { badge, icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { openBots } from "../lobby/bots.js";
import { openInvite } from "../lobby/invite.js";
import { openEndGame } from "../menu/end-game.js";
import { awaitedSeats, openSkip, setPaused } from "../menu/host.js";
import { setStandIn } from "../menu/players.js";
import { button } from "../parts/controls.js";
import { playersNeeded } from "../parts/pieces.js";
import { rollTip, tip } from "../parts/tips.js";
import { doneButton } from "../sharing/hand-over.js";
import { myself, playersAt, state } from "../state.js";
import { partners } from "../talk/bargain-sheet.js";
import { teamInMind, timeToLobby } from "../talk/bot-boss.js";
import { isPitching, pitch } from "../talk/claims.js";
import { countdown } from "./countdown.js";
import { changeOrderButton } from "./orders.js";

const MOST_NAMES = 3;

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

/** A bot answers by itself, so only a person may need skipping. @param {View} view */
function maySkip(view) {
  const { seat, host } = myself(view);
  return host && playersAt(view, awaitedSeats(view)).some((it) => it.seat !== seat && !it.bot && !it.stand_in);
}

/** @param {View} view */
function awaited(view) {
  const players = playersAt(view, awaitedSeats(view));
  const props = { class: { "faces-only": players.length > MOST_NAMES } };
  return h(
    "div.awaited",
    h("span.names", props, icon("clock"), h("span.visually-hidden", gettext("Waiting for")), players.map(badge)),
    maySkip(view) && button(".button.small", { key: "skip", action: openSkip }, gettext("Skip")),
  );
}

/**
 * The panel grows upwards, so what may change under a thumb stands at its top. Only the host sees whom the table waits
 * for, in order to skip them.
 * @param {View} view @returns {import("./prompt.js").Panel}
 */
function pitching(view) {
  const { kind, content } = pitch(view);
  const foot = [timeToLobby(view), doneButton()].filter(Boolean);
  const parts = [maySkip(view) && awaited(view), teamInMind(view), content, foot.length && h("div.ask-foot", foot)];
  return { kind, key: String(view.turn), content: parts };
}

/** @param {View} view */
function tipWhileWaiting(view) {
  if (view.standoff) return null; // the demands need the room
  if (view.question && view.question.kind === "roll") return rollTip(view);
  if (view.players.some(({ claim }) => claim && claim.verdict)) return tip("word", view);
  return view.question && !state.orderNews && partners(view).length && tip("bargain", view);
}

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
    tipWhileWaiting(view),
    state.orderNews
      ? h("p.accent", state.orderNews)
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
  const { stand_in } = myself(view);
  if (view.paused) return { kind: "paused", look: "on-teal", content: paused(view) };
  if (view.players_needed) return { kind: "too-few", look: "on-teal", content: tooFew(view) };
  if (isPitching(view)) return pitching(view);
  const key = `${view.question && view.question.id} ${stand_in}`;
  return { kind: "waiting", key, look: "waiting on-night", content: nothingToAnswer(view) };
}
