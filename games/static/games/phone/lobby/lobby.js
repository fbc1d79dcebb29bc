// Before a game: who is here, the rules in force, and the host's choices.

import { badge, find, make } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/text.js";
import { openPlayer } from "../menu/players.js";
import { box, button, enabled, onTap, redraw, write } from "../parts/controls.js";
import { playersNeeded, sign } from "../parts/words.js";
import { book, insist, myself, seated, send } from "../table.js";
import { openBots } from "./bots.js";
import { openInvite } from "./invite.js";
import { openPresets } from "./presets.js";
import { openSeating } from "./seating.js";
import { openSettings } from "./settings.js";

const FEW = 5;
const BEST = 6;

/** @param {import("../../shared/types.js").Player} player @param {boolean} hosting */
function seat(player, hosting) {
  const label = [
    badge(player),
    player.host && sign("host", gettext("host")),
    player.bot && sign("bot", gettext("bot")),
  ];
  const chip = hosting
    ? button(`seat-${player.seat}`, "chip", label, () => openPlayer(player))
    : box("span", "chip", ...label);
  return make("li", "", chip);
}

/** @param {import("../../shared/types.js").View} view */
function whatNext(view) {
  const host = view.players.find((player) => player.host);
  if (view.players_needed) return playersNeeded(view.players_needed);
  if (!host || myself(view).host) return book.rules.lines[0] || "";
  return gettext("%(name)s starts the game when everyone is in.", { name: host.name });
}

/** @param {import("../../shared/types.js").View} view */
export function drawLobby(view) {
  const players = seated(view);
  const { host } = myself(view);
  const { lines, turns } = book.rules;
  redraw(find("#lobby-players"), [players, host], () => players.map((player) => seat(player, host)));
  redraw(find("#lobby-rules"), lines, () => lines.map((line) => make("li", "", line)));
  write(find("#lobby-turns"), turns ? ngettext("About %(count)s turn.", "About %(count)s turns.", turns) : "");
  write(find("#lobby-next"), whatNext(view));
  for (const part of find("#lobby").querySelectorAll("[data-for-host]"))
    /** @type {HTMLElement} */ (part).hidden = !host;
  find("#fill").hidden = !host || players.length >= FEW;
  enabled(find("#start"), !view.players_needed);
}

onTap(find("#invite"), openInvite);
onTap(find("#add-bot"), openBots);
onTap(find("#seating"), openSeating);
onTap(find("#details"), openSettings);
onTap(find("#choose-game"), openPresets);
onTap(find("#fill"), () => insist("POST", "bots/", { fill_to: BEST }));
onTap(find("#start"), () => send("POST", "games/"));
