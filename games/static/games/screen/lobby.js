// The lobby: who has arrived, the rules in force, and what to do next.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars, gettext, ngettext } from "../shared/text.js";
import { soundHint } from "./controls.js";
import { fit } from "./fit.js";
import { gangTable } from "./gang.js";
import { introButton } from "./guide.js";
import { languageButton } from "./language.js";
import { face, nameplate } from "./pieces.js";
import { book, state } from "./state.js";
import { trouble } from "./trouble.js";

const LONGEST_LINE = 14; // letters of a name
const FEW = 4; // players
const GANG_ROWS = 8;

/** @param {View} view */
function nextStep({ players, players_needed }) {
  const host = players.find((player) => player.host);
  if (!host) return gettext("The first to join is the host.");
  const { name } = host;
  if (!players_needed) return gettext("Everybody in? %(name)s starts the game.", { name });
  return ngettext(
    "%(count)s more player needed. %(name)s can add a bot.",
    "%(count)s more players needed. %(name)s can add bots.",
    players_needed,
    { name },
  );
}

/** @param {Player} player @param {?string} intro */
function arrival(player, intro) {
  const part = (player.host && [icon("host"), " ", gettext("Host")]) || (player.bot && [icon("bot"), " ", gettext("Bot")]);
  return h(
    "li.arrival",
    { key: player.seat, class: { introduced: intro } },
    h("span.head", face(player), part && h("span.part.display", part)),
    nameplate(player, LONGEST_LINE),
    intro && fit("div.intro", h("p", intro)),
  );
}

/** The cards that are new, the rules in force, and how long a game should take. A first night learns by playing, and is told only the goal. @param {View} view */
export function rulesInForce({ first_night, settings }) {
  const lines = first_night ? [gettext("First to %(target)s", { target: dollars(settings.target) })] : [book.newCards(), ...book.rules.lines, book.length()];
  return fit("div#in-force", h("ul", lines.map((line) => line && h("li", line))));
}

/** @param {View} view */
export function lobby(view) {
  const { players } = view;
  const headcount = players.length ? ngettext("%(count)s suspect", "%(count)s suspects", players.length) : gettext("Crew wanted");
  const few = players.length <= FEW;
  // A gang's standings leave room to introduce bots only at a small table.
  const introduced = players.some((player) => player.intro) && (few || !state.gang);
  const listed = introduced || (state.gang && !few);
  let abreast = players.length > 6 ? 4 : 3;
  if (introduced || state.gang) abreast = introduced && few ? 1 : 2;
  const style = { "--abreast": abreast, "--rows": Math.max(listed ? 3 : 2, Math.ceil(players.length / abreast)) };
  const arrivals = h("ul#arrivals", { class: { listed }, style }, players.map((player) => arrival(player, introduced ? player.intro : null)));
  return h(
    "section#lobby",
    { class: { "with-standings": state.gang } },
    h("header", fit("div.headcount", h("h2#headcount", headcount)), soundHint()),
    h("div.gathering", trouble(view) || [arrivals, gangTable(GANG_ROWS)]),
    h("div.rules", rulesInForce(view), introButton(), languageButton()),
    fit("div.next.on-gold", h("p#next-step", { role: "status" }, nextStep(view))),
  );
}
