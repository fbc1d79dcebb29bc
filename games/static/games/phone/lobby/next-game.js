// The rules of the next game, for everyone, and what the host is offered instead.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { insist } from "../server.js";
import { myself, state } from "../state.js";

/** A first night for newcomers, or the next roles. @param {View} view */
export function offer(view) {
  const { offer: it } = state.book.rules;
  if (!it || !myself(view).host) return null;
  const accept = { key: it.name, action: () => insist("PATCH", "", { settings: it.settings }) };
  return button("#offer.option", accept, h("span.display", it.title), h("small", it.description));
}

/** Before a rematch, nobody should be dealt new rules unawares. */
export function changedRules() {
  const { changed, lines } = state.book.rules;
  const cards = state.book.newCards();
  return (
    changed &&
    h(
      "div#changed-rules.dossier.on-paper",
      { role: "status", drawn: (it, isNew) => isNew && it.scrollIntoView({ block: "nearest" }) },
      h("h3", gettext("New rules for the rematch")),
      h("ul", lines.map((line) => h("li", line))),
      cards && h("p", h("b", cards)),
    )
  );
}
