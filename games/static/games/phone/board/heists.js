// Past heists: who went, what was played and who got what.

import { call } from "../../shared/api.js";
import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext, signed } from "../../shared/text.js";
import { roleTag } from "../parts/pieces.js";
import { openSheet } from "../parts/sheet.js";
import { currentView } from "../state.js";

/** @typedef {import("../../shared/types.js").HeistSummary} Summary */

/** The server sums a heist up before its last scenes have been told. @param {View} view @param {Summary} heist */
const isTold = (view, heist) => view.status === "finished" || heist.turn < view.turn;

/** @param {Summary["players"]} players */
const outcomes = (players) =>
  h(
    "ul.outcomes",
    players.map((it) =>
      h("li", { key: it.seat }, badge(it), it.role && roleTag(it.role), h("span.sum", { class: { gain: it.gained > 0 } }, signed(it.gained))),
    ),
  );

/** The team in pick order, and then anybody else who played a card or gained. @param {Summary} heist */
export function whoGotWhat({ players }) {
  const team = players.filter((it) => it.place && !it.removed);
  const others = players.filter((it) => !team.includes(it));
  return [outcomes(team), others.length && [h("p.off-team", gettext("Off the team")), outcomes(others)]];
}

/** @param {Summary} heist */
const entry = (heist) =>
  h(
    "li.heist",
    { key: heist.turn },
    h("h3.accent", gettext("Heist %(turn)s", { turn: heist.turn })),
    [...heist.lines, ...heist.words].map((line) => h("p", line)),
    h("p", h("b", heist.text)),
    whoGotWhat(heist),
  );

/** @param {View} view @param {Summary[]} heists */
function history(view, heists) {
  const { previous_heist: previous } = view;
  if (previous && !heists.some((it) => it.turn === previous.turn)) heists.push(previous); // it ended with the sheet open
  const told = heists.filter((heist) => isTold(view, heist)).reverse();
  return told.length ? h("ol.options", told.map(entry)) : h("p", gettext("No heist has ended yet."));
}

export async function openHeists() {
  const { game } = currentView();
  /** @type {Summary[]} */
  const heists = [];
  for (let more = true; more; ) {
    const page = await call("GET", `games/${game}/heists/?after=${heists.length && heists[heists.length - 1].turn}`);
    heists.push(...page.heists);
    more = page.more;
  }
  openSheet(gettext("Past heists"), history, { form: heists, applies: (view) => view.game === game });
}
