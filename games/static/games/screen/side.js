// The column under the code: what the room should know, the story's small print, and who is here for a rematch.

import { ART } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext, isolated } from "../shared/text.js";
import { fit } from "./fit.js";
import { anotherAddressButton, invitation } from "./invitation.js";
import { nameOf, nameTag, picture } from "./pieces.js";
import { troubleButton } from "./trouble.js";
import { watchers } from "./watchers.js";

/** @typedef {import("../shared/types.js").View} View */

const MOST_LINES = 6;

/** @param {View} view */
function notices(view) {
  /** @param {string} symbol @param {string} text */
  const notice = (symbol, text) => h("li", icon(symbol), h("span", text));
  /** @param {boolean} approved */
  const asking = (approved) => view.seat_requests.filter((it) => it.approved === approved).map((it) => isolated(nameOf(view, it.seat))).join(", ");
  const { locked, host_request: host } = view;
  return fit(
    "div#notices",
    h(
      "ul",
      { "aria-live": "polite" },
      locked && h("li.standing", icon("lock"), h("span", gettext("Locked: nobody new can join."))),
      host && notice("host", gettext("%(name)s becomes host, unless the host refuses.", { name: nameOf(view, host.seat) })),
      asking(false) && notice("eye", gettext("%(names)s: a new device asks for the seat.", { names: asking(false) })),
      asking(true) && notice("eye", gettext("%(names)s: moving to a new device, unless the old one refuses.", { names: asking(true) })),
    ),
  );
}

/** This heist's lines, newest first. While the team forms, the cards played in the last heist follow. @param {View} view */
function log({ story, team, previous_heist }) {
  const heist = story.slice(story.map((beat) => beat.kind).lastIndexOf("deal") + 1);
  const captioned = story.filter((beat) => beat.kind).pop();
  // Claims stay beside their players, and would crowd out the rest.
  const lines = heist.filter((beat) => beat !== captioned && beat.event.kind !== "claim_posted").map((beat) => beat.text);
  const played = !team.length && previous_heist && previous_heist.lines.length && previous_heist;
  return h(
    "ol#log",
    { "aria-label": gettext("What just happened") },
    lines.reverse().slice(0, played ? 1 : MOST_LINES).map((text) => h("li", text)),
    played && [h("li.display", gettext("Played in heist %(turn)s", { turn: played.turn })), played.lines.map((text) => h("li", text))],
  );
}

/** @param {View} view */
function present({ players }) {
  const names = players.filter((player) => !player.left).map((player) => h("li", nameTag(player)));
  return [
    h("ul#present", { "aria-label": gettext("At the table") }, names),
    h("p#rematch", gettext("The host can start a rematch from their phone.")),
  ];
}

/** @param {View} view */
export function side(view) {
  return h(
    "aside#side",
    view.status === "lobby" && picture(`${ART}logo.svg`, "logo"),
    invitation(view),
    view.status === "lobby" && h("div#join-buttons", anotherAddressButton(), troubleButton(view)),
    notices(view),
    watchers(view),
    view.status === "playing" && log(view),
    view.status === "finished" && present(view),
  );
}
