// The offers and handshakes on the table, and what has become of each promise.

import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { quoted } from "../../shared/terms.js";
import { gettext } from "../../shared/text.js";
import { playerAt } from "../state.js";

/** @typedef {import("../talk/bargains.js").Bargain} Bargain */

/** @param {Bargain["sides"][0]["fate"]} fate */
function fateTag(fate) {
  if (fate === "kept") return h("span.tag.good", gettext("Kept"));
  if (fate === "broken") return h("span.tag.bad", gettext("Broken!"));
  if (fate === "paid") return h("span.tag.good", gettext("Paid"));
  return fate === "lapsed" && h("span.tag.face-up", gettext("Lapsed"));
}

/** @param {View} view @param {Bargain} bargain */
const entry = (view, { id, state, sides }) =>
  h(
    "li.bargain",
    { key: id, class: state },
    h("span.display.accent", state === "open" ? gettext("Offer") : gettext("Handshake")),
    sides.map(({ seat, text, fate }) => h("p", badge(playerAt(view, seat)), " ", quoted(text), " ", fateTag(fate))),
  );

/** Newest first. @param {View} view */
export function bargains(view) {
  const live = view.bargains.filter(({ state, by, to }) => ["open", "agreed"].includes(state) && playerAt(view, by) && playerAt(view, to));
  return live.length && h("ul#bargains", live.reverse().map((it) => entry(view, it)));
}
