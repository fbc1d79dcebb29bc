// The race to the target, richest first.

import { badge, find } from "../shared/dom.js";
import { dollars, gettext } from "../shared/text.js";
import { onePerPlayer, paint, setVariables, write } from "./paint.js";
import { sounds } from "./sounds.js";

const HOME_STRAIGHT = 0.8; // of the target
// A name's type shrinks as it grows from the first of these lengths to the second.
const ROOMY = 9;
const TIGHT = 19;

/** @param {import("../shared/types.js").View} view */
export function drawRace({ players, settings: { target }, last_heist }) {
  const best = Math.max(...players.map((player) => player.cash));
  const close = best >= target * HOME_STRAIGHT;
  const race = find("#race");
  if (close && !race.classList.contains("close")) sounds.close();
  race.classList.toggle("close", close);
  race.classList.toggle("last", last_heist);

  let goal = gettext("First to %(target)s", { target: dollars(target) });
  if (close && best < target) goal = gettext("%(gap)s short of %(target)s!", { gap: dollars(target - best), target: dollars(target) });
  write(find("#goal"), last_heist ? gettext("Last heist: richest wins") : goal);

  // Level players keep their seating order, which an older browser's sort would not see to.
  const ranked = [...players].sort((a, b) => b.cash - a.cash || players.indexOf(a) - players.indexOf(b));
  setVariables(race, { lanes: players.length, crowd: Math.max(players.length, 5) });
  onePerPlayer(find("#lanes"), "lane", ranked, (lane, player, rank) => {
    setVariables(lane, { rank, letters: Math.max(ROOMY, Math.min(player.name.length, TIGHT)), run: Math.min(1, player.cash / target) });
    lane.classList.toggle("leading", best > 0 && player.cash === best);
    paint(find(".who", lane), [player.name, player.mark], () => [badge(player)]);
    write(find(".cash", lane), dollars(player.cash));
  });
}
