// The race to the target, richest first.

import { h } from "../shared/render.js";
import { dollars, gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { nameTag, prop } from "./pieces.js";
import { sounds } from "./sounds.js";

const HOME_STRAIGHT = 0.8; // of the target

/** @param {import("../shared/types.js").View} view */
export function race({ players, settings: { target }, last_heist }) {
  const best = Math.max(0, ...players.filter((it) => !it.left).map((it) => it.cash));
  const close = best >= target * HOME_STRAIGHT;
  let goal = gettext("First to %(target)s", { target: dollars(target) });
  if (close && best < target) goal = gettext("%(gap)s short of %(target)s!", { gap: dollars(target - best), target: dollars(target) });
  if (last_heist) goal = gettext("Last heist: richest wins");

  // Level players keep their seating order, which an older browser's sort would not see to.
  const ranked = [...players].sort((a, b) => Number(a.left) - Number(b.left) || b.cash - a.cash || players.indexOf(a) - players.indexOf(b));
  // Lanes keep their place in the page, and slide to their rank.
  const lanes = players.map((player) =>
    h(
      "li.lane",
      {
        key: player.seat,
        "data-seat": player.seat,
        "data-mark": player.mark,
        class: { leading: best > 0 && player.cash === best && !player.left, left: player.left },
        style: { "--rank": ranked.indexOf(player), "--run": Math.min(1, player.cash / target) },
      },
      nameTag(player),
      h("span.cash.display", dollars(player.cash)),
      h("span.track", h("span.run", prop("getaway-car"))),
    ),
  );
  return h(
    "section#race",
    { class: { close, last: last_heist }, style: { "--lanes": players.length, "--crowd": Math.max(players.length, 5) } },
    fit("div.title", h("h2#goal", goal)),
    close && h("span", { drawn: (_, isNew) => isNew && sounds.close() }),
    h("ol#lanes", lanes),
  );
}
