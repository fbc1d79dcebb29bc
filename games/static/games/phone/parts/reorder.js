// A list whose rows move up and down.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { iconButton } from "./controls.js";

/**
 * @template {string|number} Value
 * @param {{value: Value, name: string, label?: Child}[]} items
 * @param {(order: Value[]) => unknown} reorder
 * @param {number} [fixed] How many rows at the top keep their places.
 */
export function reorderableList(items, reorder, fixed = 0) {
  /** @param {number} from @param {number} to @param {string} symbol @param {string} label */
  function mover(from, to, symbol, label) {
    const order = items.map((item) => item.value);
    order.splice(to, 0, ...order.splice(from, 1));
    const enabled = to in items && Math.min(from, to) >= fixed;
    return iconButton(symbol, label, { key: `${symbol}-${items[from].value}`, enabled, action: () => reorder(order) });
  }

  const rows = items.map(({ value, name, label }, at) =>
    h(
      "li.row",
      { key: value },
      label || h("b", name),
      mover(at, at - 1, "up", gettext("Move %(name)s up", { name })),
      mover(at, at + 1, "down", gettext("Move %(name)s down", { name })),
    ),
  );
  return h("ol.rows", rows);
}
