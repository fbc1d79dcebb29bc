// Everyone at the table: the team in order, face-up cards, claims, and the race to the target.

import { eachOnce } from "../../shared/each-once.js";
import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { conditionWords, pickName, placesOf } from "../../shared/terms.js";
import { dollars, gettext, signed } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { roleTag, sign } from "../parts/pieces.js";
import { myself, playersAt, state } from "../state.js";
import { openBargain, partners } from "../talk/bargain-sheet.js";
import { claimed, wordTally } from "../talk/word.js";

/** More players than this stand in two columns. */
export const CROWD = 4;

/** The locked team, or else the Boss's draft. @param {View} view */
const teamOf = ({ team, draft }) => (team.length || !draft ? team : draft.team);

/** @param {View} view @param {Player} player */
function cuts(view, player) {
  return placesOf(view).map(({ seat, share }, at) => {
    const label = share === null ? pickName(at + 1) : gettext("gets $%(sum)s", { sum: share });
    return seat === player.seat && h("span.tag.cut", label);
  });
}

/**
 * A player's word, and their cash as a figure and as a bar that runs to the target. A tap on it starts a bargain.
 * @param {View} view @param {Player} player @param {...Child} details
 */
export function tile(view, player, ...details) {
  const { seat, mark, cash } = player;
  const style = { "--race": Math.min(1, cash / view.settings.target) };
  const props = { class: { mine: view.me && view.me.seat === seat }, "data-mark": mark, "data-seat": seat, style };
  const content = [
    h("span.tile-top", badge(player), h("span.sum", dollars(cash))),
    h("span.tile-details", (player.bot || player.stand_in) && sign("bot", gettext("bot")), wordTally(player), details),
  ];
  const action = () => openBargain(myself(view).seat, seat);
  return h("li", { key: seat }, partners(view).includes(player) ? button(".tile", { ...props, action }, content) : h("div.tile", props, content));
}

/** @param {View} view @param {Player} player */
function tileInPlay(view, player) {
  const { seat, role, borrowed, takings } = player;
  const member = teamOf(view).includes(seat); // a removed member holds a place until the Boss hands it on
  const condition = (view.draft || view).conditions.find((it) => it.seat === seat);
  return tile(
    view,
    player,
    member && cuts(view, player),
    role && roleTag(role),
    takings > 0 && h("span.tag.takings", signed(takings)),
    borrowed && h("span", gettext("Borrowed: %(role)s", { role: state.book.title(borrowed) })),
    claimed(player),
    member && condition && h("span", conditionWords(condition, state.book)),
    player.left && h("span", gettext("has left")),
    !player.dealt_in && h("span", gettext("joins next turn")),
  );
}

/** @param {View} view */
export function players(view) {
  const team = teamOf(view);
  const others = eachOnce(view).filter((player) => !team.includes(player.seat));
  /** @param {string} selector @param {string} title @param {Player[]} members */
  const group = (selector, title, members) =>
    members.length && h(selector, title && h("h2", title), h("ul.tiles", members.map((it) => tileInPlay(view, it))));
  return h(
    "div#players",
    { class: { crowded: view.players.length > CROWD } },
    group("div.team", view.team.length ? gettext("The team") : gettext("The team so far"), playersAt(view, team)),
    group("div.others", team.length ? gettext("Off the team") : "", others),
  );
}
