// The Safecracker's cut. One thumb does it: press to see the values, slide, and lift on a card to mark it.

import { h } from "../../shared/render.js";
import { dollars, gettext, ngettext } from "../../shared/text.js";
import { HOLD_TO_PEEK, peeksByTap } from "../hand/peek.js";
import { button } from "../parts/controls.js";
import { sign } from "../parts/pieces.js";
import { answer } from "../server.js";
import { state, update } from "../state.js";

/** @typedef {{question: string, cards: {value: number, marked: boolean}[]}} Cut */

/**
 * The cards lie in a random order, or a neighbour could tell from their places whether the best or the worst were marked.
 * @param {import("../../shared/types.js").Prompt} prompt @returns {Cut}
 */
export function newCut({ id, options }) {
  const shuffled = options.map((value) => ({ value, order: Math.random() })).sort((one, other) => one.order - other.order);
  return { question: id, cards: shuffled.map(({ value }) => ({ value: Number(value), marked: false })) };
}

/** @param {number} missing @param {number} count */
function doneLabel(missing, count) {
  if (missing > 0) return ngettext("Mark %(count)s more", "Mark %(count)s more", missing);
  if (missing < 0) return ngettext("Unmark %(count)s", "Unmark %(count)s", -missing);
  return ngettext("Put it back", "Put them back", count);
}

/** @type {import("./prompt.js").Question} */
export function cutLoot(prompt) {
  const { cards } = /** @type {Cut} */ (state.cut);
  const marked = cards.filter((card) => card.marked).map((card) => card.value);
  const missing = prompt.min - marked.length;

  /** @param {?Element} target */
  function toggle(target) {
    const face = target && target.closest(".loot-card");
    if (!face) return;
    const card = cards[Number(face.getAttribute("data-index"))];
    card.marked = !card.marked;
    update();
  }

  const spread = {
    ...HOLD_TO_PEEK,
    onpointerup: (/** @type {PointerEvent} */ it) => state.peek && toggle(document.elementFromPoint(it.clientX, it.clientY)),
    onclick: (/** @type {MouseEvent} */ it) => it.detail === 0 && toggle(/** @type {Element} */ (it.target)),
  };
  const faces = cards.map((card, index) =>
    h(
      "button.loot-card",
      { "data-index": index, "aria-pressed": card.marked },
      state.peek ? dollars(card.value) : sign("loot", gettext("A face-down card")),
      // Translators: on a loot card that is marked to go back into the deck.
      card.marked && h("small", gettext("back")),
    ),
  );
  const how = peeksByTap()
    ? gettext("Tap your card to see the values, then tap the ones that go back.")
    : gettext("Press to see the values. Slide, and lift on a card to mark it.");
  const done = { key: "put-back", enabled: !missing, action: () => answer(prompt, marked) };
  return [
    h("h2", prompt.text),
    h("p", how),
    h("div.spread", spread, faces),
    button(".button.danger.wide", done, doneLabel(missing, prompt.min)),
  ];
}
