// The gang's standings: in the lobby, and after a game with how it moved them.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext, ngettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { nameTag } from "./pieces.js";
import { state } from "./state.js";

/** @typedef {import("../shared/types.js").GangPlace} Row */

/** The champion, then those who are here, then the other leaders, and last those who have yet to play. @param {Row[]} members @param {number} room */
function worthShowing(members, room) {
  const [champion, ...rest] = members;
  const ranked = rest.filter((it) => it.place);
  const chosen = [...new Set([champion, ...ranked.filter((it) => it.here), ...ranked, ...rest])].slice(0, room);
  return members.filter((it) => chosen.includes(it));
}

/** @param {number} moved */
function arrow(moved) {
  const places = Math.abs(moved);
  const words =
    moved > 0 ? ngettext("up %(count)s place", "up %(count)s places", places) : ngettext("down %(count)s place", "down %(count)s places", places);
  return h("span.moved", { class: moved > 0 ? "up" : "down" }, moved && [icon(moved > 0 ? "up" : "down"), h("span.visually-hidden", words)]);
}

/** @param {Row} member */
const row = (member) =>
  h(
    "li",
    { class: { away: !member.here, champion: member.place === 1 && member.wins } },
    h("span.rank.display", String(member.place || "–")),
    nameTag(member),
    arrow(member.moved),
    h("span.wins.display", String(member.wins)),
  );

/** @param {number} room How many rows fit. */
export function gangTable(room) {
  const { gang } = state;
  if (!gang) return null;
  const rows = worthShowing(gang.members, gang.news.length ? room - 3 : room);
  return h(
    "aside#gang.on-paper",
    { "aria-label": gettext("The gang’s standings") },
    fit("div.gang-name", h("h3", h("bdi", { translate: "no" }, gang.name))),
    gang.news.length && fit("div.gang-news.on-red", h("div", { role: "status" }, gang.news.map((sentence) => h("p", sentence)))),
    h("p.columns.display", h("span", ngettext("%(count)s game", "%(count)s games", gang.games)), h("span", gettext("Wins"))),
    h("ol", rows.map(row)),
  );
}
