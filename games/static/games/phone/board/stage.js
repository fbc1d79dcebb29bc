// The middle of the table. It tells the same scenes as the shared screen, at the same times, so a game needs none.

import { find } from "../../shared/dom.js";
import { badge, icon, mugshot } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { quoted } from "../../shared/terms.js";
import { dollars, gettext, ngettext } from "../../shared/text.js";
import { packOfCards } from "../hand/cards.js";
import { banknotes, picture, roleTag, sign } from "../parts/pieces.js";
import { playerAt, playersAt, state } from "../state.js";
import { verdictTag } from "../talk/word.js";
import { whoGotWhat } from "./heists.js";

const SMALLEST_PICTURE = 56; // pixels
const MOST_ASIDES = 2;
const roleCard = packOfCards();

/** @param {string} name */
const prop = (name) => picture(`props/${name}`, name);

/** The picture for this point of the heist. @param {View} view */
function scenery({ outcome, failing, die, pursuit_card }) {
  if (outcome === "busted") return prop("handcuffs");
  if (outcome === "caught" || (failing && !outcome)) return prop("police-car");
  if (outcome) return prop("money-bag");
  return prop(die === null && pursuit_card === null ? "vault-door" : "getaway-car");
}

/** What leads up to a result looks the same whatever that is. @param {Beat} beat @param {View} view */
function buildUp({ kind, event }, view) {
  if (event.kind === "die_rolled") return h("span.die.tumbling", icon("die-5"));
  return kind === "card" || kind === "bust" || kind === "roll" ? picture("cards/back", "back") : scenery(view);
}

/** @param {Beat} beat @param {View} view */
function result({ event, cards }, view) {
  if (event.kind === "die_rolled") return h("span.die", icon(`die-${event.value}`));
  return cards.length ? roleCard(cards[0].role) : scenery(view);
}

/** @param {View} view */
function getaway({ die, calls, pursuit_card, failing }) {
  if (die === null && pursuit_card === null) return null;
  return h(
    "span.getaway",
    { class: { failing } },
    die === null
      ? gettext("Pursuit %(card)s", { card: Number(pursuit_card) })
      : sign(`die-${die}`, gettext("The die shows %(die)s.", { die })),
    calls && `−${calls}`,
    failing && sign("siren", gettext("The getaway is failing.")),
  );
}

/** @param {number} count */
function faceDownLoot(count) {
  const words = ngettext("%(count)s loot card is face down.", "%(count)s loot cards are face down.", count);
  return h("span.note.face-down", icon("loot"), h("span", { "aria-hidden": true }, `×${count}`), h("span.visually-hidden", words));
}

/** @param {HTMLElement} frame */
function measure(frame) {
  frame.style.setProperty("--room", String(frame.clientHeight));
  frame.toggleAttribute("data-cramped", frame.clientHeight < SMALLEST_PICTURE);
}

/** Somebody who has scrolled down the players must not miss a scene. @param {Element} _ @param {boolean} isNew */
function scrollToTop(_, isNew) {
  if (isNew) find("#board").scrollTop = 0;
}

/** A role, or the best loot card. @param {Beat["verdicts"][0]["said"]} claim */
const subject = ({ role, best_loot }) => (role ? state.book.title(role) : dollars(Number(best_loot)));

/** What they said, beside what is true, if the table knows that. @param {View} view @param {Beat["verdicts"][0]} judged */
const lie = (view, { seat, verdict, said, is }) =>
  h(
    "div.exposed",
    { key: seat },
    h("div.names", badge(playerAt(view, seat))),
    h("s.claim", quoted(subject(said))),
    is.role ? roleTag(is.role) : is.best_loot !== null && banknotes([is.best_loot]),
    verdictTag(verdict),
  );

/** A scene that is about people, and has no picture. A bargain's scene is about whoever owed. @param {View} view @param {Beat} beat */
function closeUp(view, { kind, seats, headline }) {
  const players = playersAt(view, kind === "moment" ? seats : seats.slice(0, 1));
  return h("div.exposed", h("div.names", players.map(badge)), h("span.tag", { class: { bad: kind === "favour" } }, headline));
}

/** @param {View} view */
function centrepiece(view) {
  const { beat, building } = state;
  if (beat && !building) {
    if (beat.summary) return h("div#payoff.summary.on-ink", whoGotWhat(beat.summary));
    if (beat.kind === "verdict") return h("div#close-up.on-ink", { key: beat.n }, beat.verdicts.map((it) => lie(view, it)));
    if (["favour", "cut", "moment"].includes(String(beat.kind))) return h("div#close-up.on-ink", { key: beat.n }, closeUp(view, beat));
  }
  const shown = beat ? (building ? buildUp : result)(beat, view) : scenery(view);
  return h("div#prop", { class: { big: beat && beat.big }, drawn: measure }, shown);
}

/** An offer's aside goes when the offer does, and a player's own offers are above their question. @param {View} view @param {Beat} beat */
function isNews({ bargains, me }, { aside, bargain, seats }) {
  if (!aside || aside.kind !== "offer") return true;
  return !(me && seats.includes(me.seat)) && bargains.some((it) => it.id === bargain && it.state === "open");
}

/** Rival claims are told again when somebody joins them. @param {Beat} beat @param {number} at @param {Beat[]} asides */
function isRetold({ aside, seats }, at, asides) {
  const retells = (/** @type {Beat} */ it) => it.aside && it.aside.kind === "rivals" && seats.every((seat) => it.seats.includes(seat));
  return aside && aside.kind === "rivals" && asides.slice(at + 1).some(retells);
}

/** What a bot is saying. @param {Player} player */
function bubble(player) {
  const { seat, mark, name, says } = player;
  return h("p.bubble", { key: seat, "data-mark": mark }, mugshot(player), h("span", h("bdi", { translate: "no" }, name), " ", says));
}

/** @param {View} view */
export function stage(view) {
  const { beat, building } = state;
  const line = beat || view.story.filter((it) => it.text && !it.aside).pop();
  const news = state.asides.filter((it, at, all) => isNews(view, it) && !isRetold(it, at, all));
  const asides = news.slice(-MOST_ASIDES).map(({ n, text }) => h("p.aside", { key: `aside-${n}` }, text));
  const bubbles = view.players.filter((player) => player.says).map(bubble);
  return h(
    "div#stage.skyline.on-night",
    view.job && h("p#job.display.accent", view.job.name),
    // With no scene on, the last line is old news, so it makes way for talk.
    h("p#story", { class: { building }, hidden: !beat && asides.length + bubbles.length > 0 }, line && line.text),
    beat && h("span", { key: `beat-${beat.n}`, drawn: scrollToTop }),
    centrepiece(view),
    asides,
    bubbles,
    h("div#middle.notes", getaway(view), banknotes(view.loot), view.face_down && faceDownLoot(view.face_down)),
  );
}
