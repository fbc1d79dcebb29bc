// Putting the seats in the order of the room.

import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { reorderableList } from "../parts/reorder.js";
import { openSheet } from "../parts/sheet.js";
import { insist } from "../server.js";
import { seated } from "../state.js";

export function openSeating() {
  openSheet(gettext("Seating"), (view) => [
    h("p", gettext("Match the room, going clockwise. The Boss card passes down this list.")),
    reorderableList(
      seated(view).map((player) => ({ value: player.seat, name: player.name, label: badge(player) })),
      (seats) => insist("PUT", "seating/", { seats }),
    ),
  ]);
}
