// The column that invites people in: the lobby's poster, and after a game the code for a rematch.

import { ART } from "../shared/dom.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { soundHint } from "./controls.js";
import { fit } from "./fit.js";
import { anotherAddressButton, invitation } from "./invitation.js";
import { notices } from "./notices.js";
import { nameTag, picture } from "./pieces.js";
import { troubleButton } from "./trouble.js";
import { watchers } from "./watchers.js";

/** @param {View} view */
function present({ players }) {
  const names = players.filter((player) => !player.left).map((player) => h("li", nameTag(player)));
  return [
    h("ul#present", { "aria-label": gettext("At the table") }, names),
    fit("div.rematch", h("p#rematch", gettext("The host can start a rematch from their phone."))),
  ];
}

/** @param {View} view */
export function side(view) {
  const inLobby = view.status === "lobby";
  return h(
    "aside#side",
    inLobby ? picture(`${ART}logo.svg`, "logo") : soundHint(),
    invitation(view),
    inLobby && h("div#join-buttons", anotherAddressButton(), troubleButton(view)),
    notices(view),
    watchers(view),
    !inLobby && present(view),
  );
}
