// The Safecracker's cut. One thumb does it: press to see the values, slide, and lift on a card to mark it.

import { find, make, stamp } from "../../shared/dom.js";
import { dollars, gettext, ngettext } from "../../shared/text.js";
import { holdPeek, peeking, peeksByTap, watchPeek } from "../hand/peek.js";
import { box, enabled, onTap, pressed, redraw, write } from "../parts/controls.js";
import { sign } from "../parts/words.js";
import { answer } from "../table.js";

let drawOpenCut = () => {};
watchPeek(() => drawOpenCut());

/** @param {import("../../shared/types.js").Prompt} prompt @returns {import("./prompt.js").Panel} */
export function cutPanel(prompt) {
  const element = stamp("cut-panel");
  const spread = find(".spread", element);
  const done = find("[data-key=put-back]", element);
  // In a random order, or a neighbour could tell from their places whether the best or the worst were marked.
  const cards = prompt.options
    .map((value) => ({ value, marked: false, face: make("button", "loot-card"), order: Math.random() }))
    .sort((one, other) => one.order - other.order);
  const marked = () => cards.filter((card) => card.marked);

  function draw() {
    for (const { value, marked: isMarked, face } of cards) {
      redraw(pressed(face, isMarked), [peeking(), isMarked], () => [
        peeking() ? dollars(Number(value)) : sign("loot", gettext("A face-down card")),
        isMarked && box("small", "", gettext("back")),
      ]);
    }
    const missing = prompt.min - marked().length;
    enabled(done, !missing);
    if (missing > 0) write(done, ngettext("Mark %(count)s more", "Mark %(count)s more", missing));
    else if (missing < 0) write(done, ngettext("Unmark %(count)s", "Unmark %(count)s", -missing));
    else write(done, ngettext("Put it back", "Put them back", prompt.min));
  }

  /** @param {?Element} target */
  function toggle(target) {
    const card = cards.find(({ face }) => face.contains(target));
    if (card) card.marked = !card.marked;
    draw();
  }

  spread.append(...cards.map((card) => card.face));
  spread.addEventListener("pointerdown", () => peeksByTap() || holdPeek());
  spread.addEventListener(
    "pointerup",
    ({ clientX, clientY }) => peeking() && toggle(document.elementFromPoint(clientX, clientY)),
  );
  spread.addEventListener("click", ({ detail, target }) => detail === 0 && toggle(/** @type {Element} */ (target)));
  spread.addEventListener("contextmenu", (event) => event.preventDefault());
  onTap(done, () =>
    answer(
      prompt,
      marked().map((card) => card.value),
    ),
  );
  find("h2", element).textContent = prompt.text;
  if (peeksByTap())
    find("p", element).textContent = gettext("Tap your card to see the values, then tap the ones that go back.");
  drawOpenCut = draw;
  return { element, update: draw };
}
