// The door, for everyone who arrives: new, a gang's regular, signed in, already seated, or on a borrowed phone.

import { find } from "../../shared/dom.js";
import { badge } from "../../shared/icons.js";
import { visitTo } from "../../shared/memory.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { accountOffer, backHere } from "../account/keeping.js";
import { code, signedIn, urls, username } from "../context.js";
import { languageButton } from "../menu/language.js";
import { attempt, button } from "../parts/controls.js";
import { picture } from "../parts/pieces.js";
import { openSheet } from "../parts/sheet.js";
import { isFull, seated, state } from "../state.js";
import { watcherBadge } from "../watching/watchers.js";
import { askAtTheDoor } from "./asking.js";
import { giveName, joinAs, watchAs, watchHereToo } from "./joining.js";
import { chooseSeat, peopleAt, requestStatus } from "./seat-request.js";
import { called, fetchKnown, lastName, usesAccount } from "./visitor.js";

/** @typedef {import("../../shared/types.js").KnownName} KnownName */
/** @typedef {import("../../shared/types.js").Door["you"]} Visitor */

const MOST_WATCHERS = 20;

/** What a newcomer should know before giving a name. @param {View} view */
function news(view) {
  const { lostSeat } = state.door;
  const locked = view.locked && gettext("The host has locked this table.");
  if (seated(view).some((player) => player.seat === lostSeat)) return gettext("Your seat is no longer on this device.");
  if (lostSeat !== null) return [gettext("You no longer have a seat at this table."), " ", locked];
  if (state.door.sentAway) return [gettext("You are no longer watching this table."), " ", locked];
  if (locked) return locked;
  if (isFull(view) && view.watchers.length >= MOST_WATCHERS) {
    return gettext("The table is full, and %(most)s people are watching, which is the limit.", { most: MOST_WATCHERS });
  }
  if (isFull(view)) return gettext("The table is full. You can watch, and wait for a seat.");
  if (view.status !== "playing") return "";
  if (view.last_heist && !view.players_needed) return gettext("This is the last heist. You will be dealt into the next game.");
  return gettext("A game is on. You will be dealt in next turn.");
}

/** @param {View} view */
function marquee(view) {
  const players = seated(view).map((player) => h("li", { key: player.seat }, badge(player)));
  return h(
    "div.marquee.skyline.on-night",
    { class: { compact: view.gang } },
    languageButton(),
    view.gang ? h("h2.gang-name", h("bdi", { translate: "no" }, view.gang)) : picture("logo", "logo"),
    h("p.banner", { translate: "no" }, gettext("Table %(code)s", { code })),
    h("ul#door-players.names", { "aria-label": gettext("Already here") }, players),
  );
}

/** The visitor's own name comes first. @param {KnownName[]} regulars @param {string} usual */
function roster(regulars, usual, enterAs = joinAs) {
  const own = called(regulars, usual);
  const others = regulars.filter((it) => it !== own).sort((one, other) => one.name.localeCompare(other.name));
  /** @param {KnownName} it */
  const choice = (it) => button(".chip", { key: it.name, class: { likely: it === own }, action: () => enterAs(it.name) }, badge(it));
  return [h("h2", gettext("Tap your name")), h("div.regulars.pairs", { "data-one-tap": true }, own && choice(own), others.map(choice))];
}

const typedName = () => /** @type {HTMLInputElement} */ (find("#name")).value;

/** @param {View} view @param {string} suggested @param {string} label */
function nameForm(view, suggested, label) {
  const { refusal, refusedName, typed } = state.door;
  const taken = refusal && refusal.code === "name_taken";
  const namesake = taken && called(peopleAt(view), refusedName);
  const watcher = taken && called(view.watchers, refusedName);
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    attempt(event, () => giveName(typedName()));
  }
  /** @param {HTMLElement} element @param {boolean} isNew */
  const reveal = (element, isNew) => isNew && element.scrollIntoView({ block: "nearest" });
  /** @param {import("../../shared/requests.js").Place} place @param {string} words */
  const isThatYou = (place, words) => button(".button.wide.small", { key: "thats-my-seat", action: () => askAtTheDoor(place), drawn: reveal }, words);
  return h(
    "form#join.block",
    { onsubmit: submit },
    h("label.display", { for: "name" }, label),
    h("input#name", {
      value: typed === null ? suggested : typed,
      oninput: (/** @type {Event} */ event) => (state.door.typed = /** @type {HTMLInputElement} */ (event.target).value),
      autocomplete: "nickname",
      spellcheck: "false",
      enterkeyhint: "go",
      "aria-describedby": "name-error",
      "aria-invalid": refusal && Boolean(refusal.fields.name),
    }),
    h("p#name-error.error", { role: "alert" }, refusal && h("span", { key: refusal.message, drawn: reveal }, refusal.message)),
    namesake && isThatYou({ seat: namesake.seat }, gettext("Is that you? Ask for the seat")),
    watcher && isThatYou({ watcher: watcher.id }, gettext("Is that you? Ask for your place back")),
    h("button.button.primary.wide", isFull(view) ? gettext("Watch and wait for a seat") : gettext("Deal me in")),
  );
}

/** The seat, or the place among the watchers, that a signed-in visitor has already. @param {View} view @param {?Visitor} you */
function ownPlace(view, you) {
  const { refusal } = state.door;
  /** @param {string} title @param {Child} who @param {string} label @param {() => unknown} action */
  const offer = (title, who, label, action) =>
    h(
      "div#join.block",
      h("h2", title),
      who,
      h("p#name-error.error", { role: "alert" }, refusal && refusal.message),
      button(".button.primary.wide", { action }, label),
    );
  const player = you && seated(view).find((it) => it.seat === you.seat);
  if (player) return offer(gettext("Your seat is waiting"), badge(player), gettext("Take your seat back"), () => joinAs(""));
  const watcher = you && view.watchers.find((it) => it.id === you.watcher);
  return watcher && offer(gettext("You are watching."), watcherBadge(watcher), gettext("Watch here too"), () => watchHereToo(watcher.name));
}

/** A regular has typed no name, and tapping theirs would seat them. @param {KnownName[]} regulars @param {string} usual */
function justWatch(regulars, usual) {
  if (typedName().trim() || !regulars.length) return giveName(typedName(), watchAs);
  const newcomers = h("p", gettext("New to the gang? Close this, and type your name first."));
  openSheet(gettext("Just watch"), () => [roster(regulars, usual, watchAs), newcomers]);
}

/** @param {boolean} asGuest */
function switchVisitor(asGuest) {
  Object.assign(state.door, { asGuest, typed: null, refusal: null });
  return fetchKnown();
}

/** @param {View} view @param {boolean} hasPlace @param {() => unknown} watch */
function otherWays(view, hasPlace, watch) {
  const { asGuest } = state.door;
  const whoIsIt = asGuest ? gettext("I am %(username)s", { username }) : gettext("Not %(username)s? Join as a guest", { username });
  return h(
    "div#other-ways.block",
    !hasPlace && !view.locked && button("#just-watch.link", { action: watch }, gettext("Just watch")),
    !hasPlace && peopleAt(view).length && button("#my-seat.link", { action: chooseSeat }, gettext("I have a seat")),
    signedIn
      ? button("#switch-visitor.link", { action: () => switchVisitor(!asGuest) }, whoIsIt)
      : h("a#sign-in.link", { href: urls.signIn + backHere }, gettext("Sign in")),
    view.status === "finished" && visitTo(code).former && accountOffer(),
  );
}

/** @param {View} view */
export function door(view) {
  const { known, asGuest } = state.door;
  const you = usesAccount() && known ? known.you : null;
  const mine = ownPlace(view, you);
  const regulars = known ? known.regulars : [];
  const usual = you ? you.name : (!asGuest && (username || lastName())) || "";
  const suggested = called([...regulars, ...(you ? [] : seated(view))], usual) && view.gang ? "" : usual;
  const label = regulars.length ? gettext("New to the gang?") : gettext("What do they call you?");
  // Until a signed-in visitor is known, the news might be untrue of them.
  const ready = !usesAccount() || known;
  return h(
    "div.scroll",
    marquee(view),
    h(
      "div#door-status.block",
      h("p#door-news.notice", { role: "status" }, ready && !mine && news(view)),
      requestStatus(view),
      !mine && !view.locked && regulars.length && roster(regulars, usual),
    ),
    mine || (!view.locked && nameForm(view, suggested, label)),
    otherWays(view, Boolean(mine), () => justWatch(regulars, usual)),
  );
}

export const wrongDoor = () =>
  h(
    "div.scroll",
    h("div.marquee.skyline.on-night", picture("props/handcuffs", "logo"), h("h2.banner", gettext("Wrong door"))),
    h(
      "div.block",
      h("p", gettext("No table has the code %(code)s. Check it against the host’s screen.", { code })),
      h("a.button.primary.wide", { href: urls.start }, gettext("Type another code")),
    ),
  );
