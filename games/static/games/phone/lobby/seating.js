// Putting the seats in the order of the room.

import { badge, make } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { enabled, iconButton, redraw } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { insist, seated } from "../table.js";

/**
 * A list whose items move up and down.
 *
 * @param {{value: any, name: string, label?: Node}[]} items
 *
 * @param {(order: any[]) => unknown} reorder
 */
export function orderedList(items, reorder) {
  /** @param {number} from @param {number} to @param {string} symbol @param {string} label */
  function mover(from, to, symbol, label) {
    const order = items.map((item) => item.value);
    order.splice(to, 0, ...order.splice(from, 1));
    return enabled(
      iconButton(`${symbol}-${items[from].value}`, symbol, label, () => reorder(order)),
      to in items,
    );
  }

  const rows = items.map(({ name, label }, at) =>
    make(
      "li",
      "row",
      label || make("b", "", name),
      mover(at, at - 1, "up", gettext("Move %(name)s up", { name })),
      mover(at, at + 1, "down", gettext("Move %(name)s down", { name })),
    ),
  );
  return make("ol", "rows", ...rows);
}

export function openSeating() {
  openSheet(gettext("Seating"), (body, view) => {
    const players = seated(view);
    redraw(
      body,
      players.map((player) => player.seat),
      () => [
        make("p", "", gettext("Match the room, going clockwise. The Boss card passes down this list.")),
        orderedList(
          players.map((player) => ({ value: player.seat, name: player.name, label: badge(player) })),
          (seats) => insist("PUT", "seating/", { seats }),
        ),
      ],
    );
  });
}
