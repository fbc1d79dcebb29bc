// What the host can do about one player.

import { badge, make } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { box, button, redraw } from "../parts/controls.js";
import { closeSheet, confirmFirst, openSheet, thenClose } from "../parts/sheet.js";
import { insist, seated, send } from "../table.js";
import { item } from "./item.js";

/** @typedef {import("../../shared/types.js").Player} Player */

/** @param {number} seat @param {boolean} on */
export const setStandIn = (seat, on) => insist(on ? "PUT" : "DELETE", `players/${seat}/stand-in/`);

/** @param {Player} player */
function choices({ seat, name, bot, stand_in }) {
  const standIn = thenClose(() => setStandIn(seat, !stand_in));
  const handOn = () =>
    confirmFirst(
      gettext("Make them host"),
      gettext("%(name)s gets the host’s controls, and you lose them.", { name }),
      () => send("PUT", "host/", { seat }),
    );
  const remove = () =>
    confirmFirst(gettext("Remove"), gettext("%(name)s loses their seat and their cash.", { name }), () =>
      send("DELETE", `players/${seat}/`),
    );
  return box(
    "div",
    "items",
    (!bot || stand_in) &&
      item("stand-in", "bot", stand_in ? gettext("Hand their seat back") : gettext("Let a bot play for them"), standIn),
    !bot && item("hand-on", "host", gettext("Make them host"), handOn),
    item("remove", "close", gettext("Remove"), remove),
  );
}

/** @param {Player} chosen */
export function openPlayer(chosen) {
  openSheet(gettext("Player"), (body, view) => {
    const player = seated(view).find((it) => it.seat === chosen.seat);
    if (!player) return closeSheet();
    return redraw(body, [player.bot, player.host], () => [
      badge(player),
      player.host ? make("p", "", gettext("This is you, the host.")) : choices(player),
    ]);
  });
}

export function openPlayers() {
  openSheet(gettext("Players"), (body, view) => {
    const players = seated(view);
    redraw(
      body,
      players.map((player) => player.seat),
      () => [
        make(
          "div",
          "pairs",
          ...players.map((player) => button(`seat-${player.seat}`, "chip", badge(player), () => openPlayer(player))),
        ),
      ],
    );
  });
}
