// The lobby: who has arrived, the rules in force, and what to do next.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext, ngettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { gangTable } from "./gang.js";
import { intro, introButton } from "./intro.js";
import { languageButton } from "./language.js";
import { emblem, nameplate } from "./pieces.js";
import { book, state } from "./state.js";
import { trouble } from "./trouble.js";

/** @typedef {import("../shared/types.js").View} View */

const ABREAST = 3;
const GANG_ROWS = 8;

/** @param {View} view */
function nextStep({ players, players_needed }) {
  const host = players.find((player) => player.host);
  if (!host) return gettext("Scan the code with your phone. The first to join is the host.");
  const { name } = host;
  if (!players_needed) return gettext("Everybody in? %(name)s starts the game from their phone.", { name });
  return ngettext(
    "%(count)s more player needed. %(name)s can add a bot.",
    "%(count)s more players needed. %(name)s can add bots.",
    players_needed,
    { name },
  );
}

/** @param {import("../shared/types.js").Player} player */
function arrival(player) {
  const part = (player.host && [icon("host"), " ", gettext("Host")]) || (player.bot && [icon("bot"), " ", gettext("Bot")]);
  const face = h("span.face", emblem(player), part && h("span.part.display", part));
  return h("li.arrival", { key: player.seat, "data-mark": player.mark }, face, nameplate(player));
}

/** The cards that are new, the rules in force, and how long a game should take. */
export function rulesInForce() {
  return fit("div#in-force", h("ul", [book.newCards(), ...book.rules.lines, book.length()].map((line) => line && h("li", line))));
}

/** @param {View} view */
export function lobby(view) {
  const { players } = view;
  const headcount = players.length ? ngettext("%(count)s suspect", "%(count)s suspects", players.length) : gettext("Crew wanted");
  const slide = intro(view);
  const arrivals = h("ul#arrivals", { style: { "--rows": Math.max(2, Math.ceil(players.length / ABREAST)) } }, players.map(arrival));
  return h(
    "section#lobby",
    { class: { introducing: slide, "with-gang": state.gang } },
    h("header", fit("div", h("h2#headcount", headcount)), languageButton(), introButton()),
    slide,
    h("div.gathering", (!slide && trouble(view)) || [arrivals, !slide && gangTable(GANG_ROWS)]),
    !slide && rulesInForce(),
    fit("div.next.on-gold", h("p#next-step", { role: "status" }, nextStep(view))),
  );
}
