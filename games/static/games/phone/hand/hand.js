// What a peek shows. None of it is in the page at any other time.

import { until } from "../../shared/clock.js";
import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { screenTitle } from "../menu/language.js";
import { announce } from "../parts/announcer.js";
import { button } from "../parts/controls.js";
import { abilityNote, banknotes } from "../parts/pieces.js";
import { isNewcomer, teaches } from "../parts/tips.js";
import { offersOrders } from "../prompts/orders.js";
import { myself, openPrompt, state } from "../state.js";
import { packOfCards } from "./cards.js";

/** @typedef {import("../../shared/types.js").Me & {turn: number}} Hand */

const SMALLEST_TYPE = 0.7;
/** hand.css leaves out more of the small print at each level. */
const MOST_TRIM = 3;
const roleCard = packOfCards();

/**
 * The server sends a player's secrets as they are after the whole story, which may be a trade or a deal ahead of the
 * scene on show. Until the story has caught up, the phone keeps the cards that it had, and gives no advice.
 * @param {Frame} frame @param {View} latest @param {?Hand} kept @returns {?Hand}
 */
export function handAt({ view, building }, latest, kept) {
  if (!latest.me) return null;
  const behind = building || latest.story.some((beat) => beat.scene && until(beat.at) > 0);
  if (!behind) return { ...latest.me, turn: latest.turn };
  return kept && kept.turn === view.turn ? { ...kept, advice: null, dropped: null, can_use: false } : null;
}

/** @param {string} title @param {?number[]} values */
const lootNote = (title, values) =>
  values && values.length && h("div.seen", h("b.display", title), h("div.notes", banknotes(values)));

/** @param {Hand} me @param {View} view */
function orderGiven({ order, orders }, { prompt }) {
  const given = !(prompt && offersOrders(prompt)) && orders.find((it) => it.order === order);
  return given && h("span.tag.order-given", gettext("Order: %(order)s", { order: given.label }));
}

/** @param {Hand} me */
function ifPlayed({ orders, if_played }) {
  const play = orders.find((it) => it.order === "play");
  return play && h("p.if-played", h("b.display", gettext("With “%(order)s”", { order: play.label })), " ", if_played);
}

/** @param {View} view @param {(role: string) => Child} picture */
function secrets(view, picture) {
  const { hand: me, book } = state;
  const player = myself(view);
  const role = me && book.role(me.role);
  if (!player.dealt_in) return h("p.advice", gettext("You get a card next turn."));
  if (!me || !role) return h("p.advice", gettext("Watch the table. Your card shows in a moment."));
  const borrowed = book.role(player.borrowed);
  const hasSides = me.seat !== view.boss;
  // All that a newcomer needs for their first pitch is what the Boss would get.
  if (hasSides && !view.team.length && !player.claim && teaches("pitch", view)) {
    const top = h("div.hand-top", picture(role.role), h("div.hand-now", h("h2", role.title), screenTitle(role)));
    return [top, abilityNote(gettext("On the team"), role.on_team, false)];
  }
  return [
    h(
      "div.hand-top",
      picture(role.role),
      h(
        "div.hand-now",
        h("div.hand-title", h("h2", role.title), orderGiven(me, view)),
        screenTitle(role),
        me.advice && h("p.advice", { class: { usable: me.can_use } }, me.advice),
        lootNote(gettext("The loot"), me.loot),
      ),
    ),
    me.dropped && h("p.advice.dropped", me.dropped),
    ifPlayed(me),
    lootNote(gettext("You put back"), me.cut),
    hasSides &&
      h(
        "div.sides",
        { class: { decided: me.side } },
        abilityNote(gettext("On the team"), role.on_team, me.side === "on_team"),
        abilityNote(gettext("Off the team"), role.off_team, me.side === "off_team"),
        borrowed && abilityNote(gettext("Borrowed: %(role)s", { role: borrowed.title }), borrowed.off_team, true),
      ),
    (isNewcomer() || !(hasSides || me.loot)) && h("p.hint", icon("help"), " ", role.hint),
  ];
}

/** A thumb that holds the card cannot also scroll, so small print goes and then the type shrinks. @param {HTMLElement} panel */
function fit(panel) {
  const overflows = () => panel.scrollHeight > panel.clientHeight;
  if (panel.hidden) return;
  panel.style.setProperty("--fit", "1");
  for (let trim = 0; trim <= MOST_TRIM; trim++) {
    panel.dataset.trim = String(trim);
    if (!overflows()) return;
  }
  for (let scale = 0.95; scale >= SMALLEST_TYPE && overflows(); scale -= 0.05) panel.style.setProperty("--fit", String(scale));
}

/** @param {View} view */
export function hand(view) {
  const prompt = openPrompt(view);
  const shown = Boolean(state.peek) && !(prompt && prompt.kind === "cut"); // that prompt shows its own secrets
  return h("div#hand.on-ink", { hidden: !shown, drawn: fit }, shown && secrets(view, roleCard));
}

/** A screen reader says the card only when this is pressed. It is out of sight until it has the focus. @param {View} view */
export const readAloudButton = (view) =>
  button("#read-card.button.small", { action: () => announce(secrets(view, () => null)) }, gettext("Headphones on? Read my card aloud"));
