// One heist at a glance: who went, what was played and who got what. It is the payoff's picture, and then the last heist.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars, gettext, signed } from "../shared/text.js";
import { fit } from "./fit.js";
import { heldCard, nameplate, nameTag, prop } from "./pieces.js";
import { book } from "./state.js";

/** @typedef {import("../shared/types.js").HeistSummary} Summary */
/** @typedef {import("../shared/types.js").View} View */
/** @typedef {Summary["players"][number]} Share */

const ABREAST = 5;
const TALLEST_PILE = 7;

/** @param {Share} share */
const went = ({ place, removed }) => place !== null && !removed;

/** @param {Share} share */
function part(share) {
  if (share.removed) return gettext("Thrown out");
  return went(share) ? gettext("On the team") : gettext("Off the team");
}

/** @param {Share} share */
const gain = ({ gained }) => h("span.gain.display", { class: { loss: gained < 0, nothing: !gained } }, signed(gained));

/** The sentence below names the cuts, and a gain also has what was stolen or paid. @param {Share} share @param {View} view */
function cutOrPart(share, view) {
  const cut = (view.players.find((it) => it.seat === share.seat) || { takings: 0 }).takings;
  return cut && cut !== share.gained ? gettext("%(sum)s from the job", { sum: dollars(cut) }) : part(share);
}

/** @param {Summary} summary @param {View} view */
export function payoff({ players }, view) {
  const most = Math.max(...players.map((it) => it.gained));
  const rows = Math.ceil(players.length / ABREAST);
  const tiles = players.map((share, index) => {
    // One note for each dollar, until the richest pile would be too tall.
    const notes = Math.max(0, Math.ceil(share.gained * Math.min(1, TALLEST_PILE / most))) || 0;
    return h(
      "li.share",
      { "data-seat": share.seat, class: { outside: !went(share) }, style: { "--index": index } },
      heldCard(share, share.role),
      h("span.pile", gain(share), Array.from({ length: notes }, () => prop("banknote"))),
      nameplate(share),
      fit("span.part", h("span.display", cutOrPart(share, view))),
    );
  });
  return h("ul#payoff", { class: { crowded: rows > 1 }, style: { "--abreast": Math.max(3, Math.ceil(players.length / rows)) } }, tiles);
}

/** @param {Summary} summary */
export function lastHeist({ outcome, text, players }) {
  const rows = players.map((share) =>
    h(
      "li",
      { "data-seat": share.seat, class: { outside: !went(share) } },
      h("span.part", went(share) && icon("loot"), share.removed && icon("close"), h("span.visually-hidden", part(share))),
      nameTag(share),
      share.role && h("span.role.display", book.title(share.role)),
      gain(share),
    ),
  );
  const columns = players.length > 4 ? 2 : 1;
  return h(
    "section#previous-heist",
    { "data-outcome": outcome, class: { crowded: columns > 1 } },
    h("header", h("h3", gettext("Previous heist")), fit("div", h("p", outcome === "success" ? gettext("It paid off.") : text))),
    h("ul", { style: { "--rows": Math.max(3, Math.ceil(players.length / columns)) } }, rows),
  );
}
