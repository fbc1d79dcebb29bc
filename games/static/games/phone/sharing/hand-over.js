// A shared phone between two people's hands. It is connected as nobody, so it holds no secret, and names who is next.

import { ApiError, call } from "../../shared/api.js";
import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { openRequests } from "../../shared/requests.js";
import { gettext } from "../../shared/text.js";
import { board } from "../board/board.js";
import { code } from "../context.js";
import { awaitedSeats } from "../menu/host.js";
import { languageItem } from "../menu/language.js";
import { barButtons, tableItems } from "../menu/public.js";
import { requests } from "../menu/requests.js";
import { button, playerButtons, settleIfNew } from "../parts/controls.js";
import { playersNeeded } from "../parts/pieces.js";
import { openSheet } from "../parts/sheet.js";
import { showSeat } from "../seat.js";
import { currentView, myself, playerAt, playersAt, state } from "../state.js";
import { talk } from "../talk/talk.js";
import { isShared, seatsHere } from "./seats.js";

/** @param {View} view */
const peopleHere = (view) => playersAt(view, seatsHere().map((it) => it.seat));

/** @param {View} view @param {number} seat */
const cardOf = (view, seat) => `${view.game} ${view.turn} ${seat}`;

/** Whoever has had the phone since the deal is not called to it again for a peek. @param {View} view */
export function notePeek(view) {
  if (view.me && state.hand) state.peeked.add(cardOf(view, view.me.seat));
}

/** Nobody's seat stays on show. */
export const handOver = () => showSeat(null);

/** The server must answer first. Offline, the seat would open later by itself, in whoever's hands. @param {{seat: number}} player */
async function takePhone({ seat }) {
  const mine = seatsHere().find((it) => it.seat === seat);
  if (!mine) return;
  await call("GET", `tables/${code}/watchers/me/`, { token: mine.token }).catch((error) => {
    if (!(error instanceof ApiError && error.status === 401)) throw error; // showing a seat that has ended drops it
  });
  showSeat(mine.token);
}

export const openWhoHasIt = () => openSheet(gettext("Who has the phone?"), (view) => playerButtons(peopleHere(view), takePhone));

/**
 * Who needs the phone, and what for. It goes by public facts alone. Everyone peeks before the Boss takes it.
 * @param {View} view @returns {?{player: Player, why: string}}
 */
function nextHolder(view) {
  const forming = Boolean(view.question && view.question.kind === "team");
  const playing = (/** @type {Player} */ it) => !view.paused && !it.stand_in && it.dealt_in;
  /** @type {[(player: Player) => boolean, string][]} */
  const reasons = [
    [(it) => view.seat_requests.some(({ seat }) => seat === it.seat), gettext("Another device asks for their seat.")],
    [(it) => it.host && Boolean(view.host_request || openRequests(view).some(({ approved }) => !approved)), gettext("The host has a request to answer.")],
    [() => view.seat_requests.some(({ seat, approved }) => !approved && playerAt(view, seat).host), gettext("A new device asks for the host’s seat.")],
    [(it) => it.host && view.paused, gettext("The host resumes the game.")],
    [(it) => playing(it) && forming && it.seat !== view.boss && !state.peeked.has(cardOf(view, it.seat)), gettext("They have a new card to peek at.")],
    [(it) => playing(it) && awaitedSeats(view).includes(it.seat), gettext("The table is waiting for them.")],
    [() => !isShared(), gettext("Nobody else plays on this phone now.")],
  ];
  for (const [applies, why] of reasons) {
    const player = peopleHere(view).find(applies);
    if (player) return { player, why };
  }
  return null;
}

/** There is no time to pass the phone first, so its first player's token holds the window. The story names nobody. @param {View} view */
function holdButton(view) {
  const { question } = view;
  const holder = seatsHere().find(({ seat }) => playersAt(view, [seat]).some((it) => it.dealt_in));
  if (!question || !question.can_hold || !holder) return null;
  const action = () => call("POST", `tables/${code}/holds/`, { token: holder.token, body: { question: question.id } });
  return button(".button.small", { key: "hold", action }, gettext("Hold it!"));
}

/** @param {View} view */
function tableIsWaitingFor(view) {
  if (view.paused) return gettext("Paused");
  return view.players_needed ? playersNeeded(view.players_needed) : view.question && view.question.text;
}

/** @param {View} view */
function panel(view) {
  const next = nextHolder(view);
  const props = { key: next ? next.player.seat : "nobody", "data-kind": "hand-over", drawn: settleIfNew };
  const others = (/** @type {string} */ label) =>
    h("div.side-by-side", button(".button.small", { key: "somebody-else", action: openWhoHasIt }, label), holdButton(view));
  if (!next) {
    const rest = h("p.muted", gettext("Nobody needs this phone just now. Put it where everyone can see it."));
    return h("div.ask.waiting.on-night", props, h("p.question", tableIsWaitingFor(view)), rest, others(gettext("Take the phone")));
  }
  const { player, why } = next;
  const take = { key: "take-phone", action: () => takePhone(player) };
  return h(
    "div.ask.on-teal",
    props,
    h("h2", gettext("Pass the phone")),
    h("div.next-holder", badge(player)),
    h("p", why),
    button(".button.primary.wide.named", take, gettext("I am %(name)s", { name: player.name })),
    others(gettext("Somebody else")),
  );
}

const openMenu = () => openSheet(gettext("Menu"), (view) => h("div.items", tableItems(view), languageItem()));

/** The rules and the menu's public part, which need nobody's seat. */
export const handOverBar = () => [
  h("div#bar", h("span#table-code", gettext("Table %(code)s", { code })), barButtons(openMenu)),
  requests(currentView()),
];

/** @param {View} view */
export function handOverScene(view) {
  const next = nextHolder(view);
  return [
    h("div#table", board(view), talk(view)),
    h("p#asked.visually-hidden", { role: "status" }, next && gettext("Pass the phone to %(name)s.", { name: next.player.name })),
    h("div#prompt", { tabindex: -1 }, panel(view)),
  ];
}

/** For whoever is holding a shared phone, and has nothing to answer. */
export const doneButton = () =>
  isShared() && button(".button.primary.wide.small", { key: "hand-over", action: handOver }, gettext("Done: pass the phone on"));

/**
 * Who should be on show after this change, if not the same seat: a token, or null for nobody.
 * A seat goes as soon as it has answered or has a new card, since the phone may be put down or passed at any moment.
 * @param {View} view @param {?View} before @returns {string|null|undefined}
 */
export function nextToShow(view, before) {
  if (!(view.me ? isShared() : seatsHere().length)) return undefined;
  if (view.status !== "playing") {
    const host = seatsHere().find(({ seat }) => playersAt(view, [seat]).some((it) => it.host));
    return view.me ? undefined : (host || seatsHere()[0]).token;
  }
  if (!view.me || !before) return undefined;
  const newCard = before.status !== "playing" || before.turn !== view.turn;
  const leftToABot = myself(view).stand_in && !myself(before).stand_in;
  return newCard || leftToABot || (before.prompt && !view.prompt && !view.paused) ? null : undefined;
}
