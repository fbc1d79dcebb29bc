// Everyone at the table: the team in order, face-up cards, claims, and the race to the target.

import { badge, find, icon, make } from "../../shared/dom.js";
import { dollars, gettext } from "../../shared/text.js";
import { box, redraw } from "../parts/controls.js";
import { claimText, conditionText, pickName, sign } from "../parts/words.js";
import { book, playersAt } from "../table.js";

/** @typedef {import("../../shared/types.js").View} View */
/** @typedef {import("../../shared/types.js").Player} Player */

/** More players than this stand in two columns. */
export const CROWD = 4;

/** The locked team's picks or shares, or else the draft's. @param {View} view */
function places({ places: locked, draft }) {
  if (locked.length || !draft) return locked;
  return draft.team.map((seat, at) => ({ seat, share: draft.shares && draft.shares[at] }));
}

/** @param {View} view @param {Player} player */
function cuts(view, player) {
  return places(view).map(({ seat, share }, at) => {
    const label = share === null ? pickName(at + 1) : gettext("gets $%(sum)s", { sum: share });
    return seat === player.seat && make("span", "tag cut", label);
  });
}

/**
 * A player's cash, as a figure and as a bar that runs to the target.
 *
 * @param {View} view
 *
 * @param {Player} player
 *
 * @param {import("../parts/controls.js").Child[]} details
 */
export function tile(view, player, ...details) {
  const element = box(
    "li",
    view.me && view.me.seat === player.seat ? "tile mine" : "tile",
    box(
      "div",
      "tile-top",
      badge(player),
      player.bot && sign("bot", gettext("bot")),
      make("span", "sum", dollars(player.cash)),
    ),
    box("div", "tile-details", ...details),
  );
  Object.assign(element.dataset, { mark: player.mark, seat: player.seat });
  element.style.setProperty("--race", String(Math.min(1, player.cash / view.settings.target)));
  return element;
}

/** @param {View} view @param {Player} player */
function inPlay(view, player) {
  const { role, borrowed, takings, claim } = player;
  const condition = (view.draft || view).conditions.find((it) => it.seat === player.seat);
  return tile(
    view,
    player,
    ...cuts(view, player),
    role && make("span", `tag face-up ${role}`, icon(`role-${role}`), book.title(role)),
    takings > 0 && make("span", "tag takings", `+${dollars(takings)}`),
    borrowed && make("span", "", gettext("Borrowed: %(role)s", { role: book.title(borrowed) })),
    claimText(claim) && make("span", "says", claimText(claim)),
    condition && make("span", "", conditionText(condition)),
    player.left && make("span", "", gettext("has left")),
    !player.dealt_in && make("span", "", gettext("joins next turn")),
  );
}

/** @param {View} view */
export function drawPlayers(view) {
  const team = view.team.length || !view.draft ? view.team : view.draft.team;
  const others = view.players.filter((player) => !team.includes(player.seat));
  /** @param {string} title @param {string} className @param {Player[]} players */
  const group = (title, className, players) =>
    players.length > 0 &&
    box(
      "div",
      className,
      title && make("h2", "", title),
      make("ul", "tiles", ...players.map((it) => inPlay(view, it))),
    );
  const holder = find("#players");
  holder.classList.toggle("crowded", view.players.length > CROWD);
  redraw(holder, [view.players, team, view.places, view.draft, view.conditions, book.rules.roles], () => [
    group(view.team.length ? gettext("The team") : gettext("The team so far"), "team", playersAt(view, team)),
    group(team.length ? gettext("Off the team") : "", "others", others),
  ]);
}
