// Before a game: who is here, the rules in force, and the host's choices.

import { badge, icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { gangPanel } from "../gang/gang.js";
import { openPlayer } from "../menu/players.js";
import { button } from "../parts/controls.js";
import { playersNeeded, sign } from "../parts/pieces.js";
import { insist, send } from "../server.js";
import { isHost, myself, seated, state } from "../state.js";
import { watchersPanel } from "../watching/watchers.js";
import { openBots } from "./bots.js";
import { faceButton } from "./faces.js";
import { openInvite } from "./invite.js";
import { offer } from "./next-game.js";
import { openPresets } from "./presets.js";
import { openSeating } from "./seating.js";
import { openSettings } from "./settings.js";

const FEW = 5;
const BEST = 6;

/** @param {Player} player @param {boolean} hosting */
function seat(player, hosting) {
  const key = `seat-${player.seat}`;
  const who = player.intro ? h("span.who", badge(player), h("small", player.intro)) : badge(player);
  const label = [who, player.host && sign("host", gettext("host")), player.bot && sign("bot", gettext("bot"))];
  const chip = hosting ? button(".chip", { key, action: () => openPlayer(player) }, label) : h("span.chip", label);
  return h("li", { key, class: { introduced: player.intro } }, chip);
}

/** @param {View} view */
export function crew(view) {
  const players = seated(view);
  const host = isHost(view);
  const fill = () => insist("POST", "bots/", { fill_to: BEST });
  return h(
    "div.block",
    h("div.row", h("h2", gettext("The crew")), view.me && faceButton(view)),
    h("ol#lobby-players.pairs", players.map((player) => seat(player, host))),
    host && [
      players.length < FEW && button("#fill.button.wide.small", { action: fill }, icon("bot"), h("span", gettext("Fill to six with bots"))),
      h(
        "div.side-by-side",
        button("#add-bot.button.small", { action: openBots }, gettext("Add a bot")),
        button("#seating.button.small", { action: openSeating }, gettext("Seating")),
      ),
    ],
  );
}

/** @param {View} view */
const goal = ({ settings }) => gettext("First to %(target)s", { target: dollars(settings.target) });

/** A first night learns by playing, so its rules are folded under the goal. @param {View} view */
export function job(view) {
  const rules = h(
    "div.dossier.on-paper",
    h("ul#lobby-rules", state.book.rules.lines.map((line) => h("li", line))),
    isHost(view) && h("p#lobby-turns.muted", state.book.length()),
  );
  return h(
    "div.block",
    view.first_night ? h("details", h("summary", goal(view)), rules) : [h("h2", gettext("The job")), rules],
    isHost(view) && button("#details.button.wide.small", { action: openSettings }, gettext("Details")),
  );
}

/** @param {View} view */
function whatNext(view) {
  const host = view.players.find((player) => player.host);
  if (view.players_needed) return playersNeeded(view.players_needed);
  if (!host || myself(view).host) return view.first_night ? goal(view) : state.book.rules.lines[0];
  return gettext("Everybody in? %(name)s starts the game.", { name: host.name });
}

/** @param {View} view */
export function lobby(view) {
  const start = { enabled: !view.players_needed, action: () => send("POST", "games/") };
  return [
    h(
      "div.scroll",
      h(
        "div.code-strip.skyline.on-night",
        h("p.banner", h("span.visually-hidden", gettext("Table code")), " ", h("span", { translate: "no" }, code)),
        button("#invite.button.small", { action: openInvite }, gettext("Invite")),
      ),
      offer(view) && h("div.block", offer(view)),
      crew(view),
      watchersPanel(view),
      job(view),
      gangPanel(view),
    ),
    h(
      "div.foot.on-night",
      h("p#lobby-next", { role: "status" }, whatNext(view)),
      myself(view).host &&
        h(
          "div.side-by-side",
          button("#choose-game.button.small", { action: openPresets }, gettext("Change rules")),
          button("#start.button.primary", start, gettext("Start")),
        ),
    ),
  ];
}
