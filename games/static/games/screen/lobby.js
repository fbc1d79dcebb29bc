// The lobby: who has arrived, the rules in force, and what to do next.

import { find, icon, make } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/text.js";
import { fitText } from "./fit.js";
import { onePerPlayer, paint, setVariables, write } from "./paint.js";
import { emblem } from "./pieces.js";

/** @typedef {import("../shared/types.js").View} View */

const HELP_AFTER = 60000;
const ABREAST = 5;

const trouble = find("#trouble");
let helpTimer = 0;

/** @param {boolean} empty */
function offerHelp(empty) {
  if (!empty) {
    clearTimeout(helpTimer);
    helpTimer = 0;
    trouble.hidden = true;
  } else if (!helpTimer) {
    helpTimer = setTimeout(() => {
      trouble.hidden = false;
      fitText();
    }, HELP_AFTER);
  }
}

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

/** @param {View} view @param {import("../shared/rules.js").RuleBook} book */
export function drawLobby(view, { rules }) {
  const { players } = view;
  offerHelp(view.status === "lobby" && !players.length);
  if (view.status !== "lobby") return;

  const headcount = ngettext("%(count)s suspect", "%(count)s suspects", players.length);
  write(find("#headcount"), players.length ? headcount : gettext("Crew wanted"));
  const rows = Math.ceil(players.length / ABREAST) || 1;
  const abreast = Math.max(3, Math.ceil(players.length / rows));
  setVariables(find("#arrivals"), { abreast, scale: rows > 1 ? 1 : ABREAST / abreast });
  onePerPlayer(find("#arrivals"), "arrival", players, (arrival, player, index) => {
    arrival.style.order = String(index);
    write(find("bdi", arrival), player.name);
    paint(find(".face", arrival), player.mark, () => [emblem(player)]);
    paint(find(".part", arrival), [player.host, player.bot], () => {
      if (player.host) return [icon("host"), " ", gettext("Host")];
      return player.bot ? [icon("bot"), " ", gettext("Bot")] : [];
    });
  });

  const length = rules.turns ? [ngettext("About %(count)s heist.", "About %(count)s heists.", rules.turns)] : [];
  const lines = [...rules.lines, ...length];
  paint(find("#in-force ul"), lines, () => lines.map((line) => make("li", "", line)));
  write(find("#next-step"), nextStep(view));
}
