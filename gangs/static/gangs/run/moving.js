// The panel that moves a night's games to the member who really played them.

import { call } from "../../games/shared/api.js";
import { h } from "../../games/shared/render.js";
import { gettext, ngettext } from "../../games/shared/text.js";
import { askFirst, asOwner, attempt, key, page } from "./state.js";

/** @typedef {import("../../games/shared/types.js").GangNights["nights"][0]} Night */

/** The nights so far, the latest first. @type {Night[]} */
let nights = [];
let pages = 1;
let more = false;
/** A night's index, and two members' ids. */
const chosen = { night: "0", from: "", into: "" };

/** A night that is split between two pages of the reply is one night here. */
export async function loadNights() {
  const SIX_HOURS = 6 * 3600 * 1000;
  const numbers = Array.from({ length: pages }, (_, index) => index + 1);
  const replies = await Promise.all(numbers.map((number) => call("GET", `gangs/${key}/nights/?page=${number}`)));
  nights = [];
  for (const night of /** @type {Night[]} */ ([].concat(...replies.map((reply) => reply.nights)))) {
    const later = nights[nights.length - 1];
    if (later && Date.parse(later.began_at) - Date.parse(night.games[0].finished_at) <= SIX_HOURS) {
      Object.assign(later, { began_at: night.began_at, games: [...later.games, ...night.games] });
    } else nights.push(night);
  }
  more = replies[pages - 1].more;
}

/** @param {Night} night */
const dateOf = (night) =>
  new Date(night.began_at).toLocaleString(document.documentElement.lang, { year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "numeric" });

/** @param {Night} night @param {number} member */
const gamesOf = (night, member) => night.games.filter((game) => game.players.some((it) => it.member === member)).map((it) => it.game);

/** @param {keyof typeof chosen} name @param {string} label @param {{id: number | string, name: string}[]} options */
function choice(name, label, options) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    chosen[name] = target.value;
    page.update();
  };
  const option = (/** @type {typeof options[0]} */ it) =>
    h("option", { key: it.id, value: String(it.id), selected: String(it.id) === chosen[name], translate: "no" }, it.name);
  return h("div", h("label", { for: `move-${name}` }, label), h("select", { id: `move-${name}`, required: true, onchange }, options.map(option)));
}

/** @param {import("./state.js").Gang} gang */
export function moving({ members }) {
  const night = nights[Number(chosen.night)];
  if (!night) return null;
  const roster = members.filter((it) => !it.former).sort((one, other) => one.name.localeCompare(other.name));
  const played = roster.filter((it) => gamesOf(night, it.id).length);
  const from = played.find((it) => String(it.id) === chosen.from);
  const others = roster.filter((it) => it !== from);
  const into = others.find((it) => String(it.id) === chosen.into);

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!from || !into) return;
    const games = gamesOf(night, from.id);
    const question = ngettext(
      "%(count)s game that counts for %(name)s will count for %(other)s instead.",
      "%(count)s games that count for %(name)s will count for %(other)s instead.",
      games.length,
      { name: from.name, other: into.name },
    );
    askFirst(question, gettext("Move the games"), async () => {
      const gang = await asOwner("POST", `members/${from.id}/move/`, { into: into.id, games });
      await loadNights();
      Object.assign(chosen, { from: "", into: "" });
      page.update({ gang });
      return gettext("The games are moved.");
    });
  };
  const earlier = () => {
    pages++;
    return attempt(loadNights);
  };
  const nobody = { id: "", name: "" };
  return h(
    "form#moving.on-night.panel.stack",
    { onsubmit },
    h("h2", gettext("Played under the wrong name?")),
    choice("night", gettext("The night"), nights.map((it, id) => ({ id, name: dateOf(it) }))),
    more && h("button.button.small", { type: "button", onclick: earlier }, gettext("List earlier nights")),
    choice("from", gettext("The games count for"), [nobody, ...played]),
    choice("into", gettext("They were really played by"), [nobody, ...others]),
    h("button.button.wide", gettext("Move the games")),
  );
}
