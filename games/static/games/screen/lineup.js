// Everyone's card, in seating order until a team takes shape. Then its members step into the spotlight, in order.

import { claimTerms, conditionWords, quoted } from "../shared/deals.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { dollars, gettext, signed } from "../shared/text.js";
import { fit } from "./fit.js";
import { heldCard, nameplate } from "./pieces.js";
import { book } from "./state.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/types.js").Player} Player */
/** @typedef {{seat: number, share: ?number}} Place */

// In rem.
const ROW = 61;
const WIDEST_SEAT = 13;
const AISLE = 1.2;
const TALLEST_CARD = 11.4;
const CLAIM = 2.6;
const TERMS = 2.1;
const NAME_ROW = 1.6;
const LETTER = 0.55; // of a name, at the smallest size that is read from a sofa

/** The locked team, or else the Boss's draft. @param {View} view */
function teamOf({ places, team, conditions, draft }) {
  if (places.length || !draft) return { locked: true, places, members: team, conditions };
  const drafted = draft.team.map((seat, index) => ({ seat, share: draft.shares && draft.shares[index] }));
  return { locked: false, places: drafted, members: draft.team, conditions: draft.conditions };
}

/** What a player has been promised: a sum, or their places in the pick order. @param {Place[]} places @param {number} seat */
function cutOf(places, seat) {
  const held = places.filter((place) => place.seat === seat);
  if (!held.length) return "";
  if (held[0].share !== null) return dollars(held.reduce((sum, place) => sum + (place.share || 0), 0));
  return gettext("#%(pick)s", { pick: held.map((place) => places.indexOf(place) + 1).join("+") });
}

/** @param {Player} player */
function claimOf({ claim }) {
  const terms = claim ? claimTerms(claim).join(", ") : "";
  if (!claim || !(claim.role || terms)) return null;
  const title = claim.role && h("strong.display", quoted(book.title(claim.role)));
  return h("p.says", title, title && terms && " ", terms);
}

/** The small print under a name. @param {Player} player @param {ReturnType<teamOf>} team */
function termsOf(player, team) {
  const condition = team.conditions.find((it) => it.seat === player.seat);
  if (condition) return conditionWords(condition, book);
  if (player.left) return gettext("Has left");
  if (!player.dealt_in) return gettext("Joins the next heist");
  return player.stand_in ? gettext("A bot stands in") : "";
}

/** @param {Player} player @param {string} cut @param {boolean} awaited */
function hand(player, cut, awaited) {
  const { role, borrowed, takings, bot } = player;
  return h(
    "div.hand",
    heldCard(player, role),
    cut && h("span.cut.display", cut),
    takings && h("span.takings.display", signed(takings)),
    borrowed && h("span.borrowed", gettext("Borrows %(role)s", { role: book.title(borrowed) })),
    bot && h("span.bot", icon("bot"), h("span.visually-hidden", gettext("Bot"))),
    awaited && h("span.awaited", icon("clock"), h("span.visually-hidden", gettext("Yet to answer"))),
  );
}

/** @param {View} view */
export function lineup(view) {
  const { players, pitches } = view;
  const team = teamOf(view);
  const seats = players.map((player) => player.seat);
  // Somebody who was thrown out holds their place until the Boss hands it on, but is no member.
  const placed = new Set([...team.places.map((place) => place.seat), ...team.members]);
  const members = [...placed].filter((seat) => team.members.includes(seat) && seats.includes(seat));
  const order = [...new Set([...members, ...seats])];
  const aisle = members.length && members.length < order.length ? AISLE : 0;
  const width = Math.min(WIDEST_SEAT, ROW / order.length);
  const start = -(width * order.length + aisle) / 2;
  const awaited = pitches ? pitches.waiting_on : view.waiting_on;

  // Long names take two rows by turns, so that each has its neighbours' width too. The cards get the height that is left.
  const staggered = players.some((player) => player.name.length * LETTER > width);
  const terms = players.some((player) => termsOf(player, team)) ? TERMS : 0;
  const claims = players.some(claimOf) ? CLAIM : 0;
  const names = staggered ? 2 * NAME_ROW : NAME_ROW + 0.3;
  const card = Math.min(TALLEST_CARD + NAME_ROW - names - terms - claims, (width - 0.6) * 1.4);
  const sizes = Object.entries({ seat: width, start, card, terms, names }).map(([name, rem]) => ({ [`--${name}`]: `${rem}rem` }));

  /** @param {Player} player */
  function seat(player) {
    const place = order.indexOf(player.seat);
    const member = members.includes(player.seat);
    const promised = team.conditions.some((it) => it.seat === player.seat);
    const position = { lower: place % 2, first: place === 0, last: place === order.length - 1 };
    return h(
      "li.seat",
      {
        key: player.seat,
        "data-seat": player.seat,
        "data-mark": player.mark,
        class: { member, promised, undealt: !player.dealt_in || player.left, ...position },
        style: { "--x": `${start + width * place + (member ? 0 : aisle)}rem` },
      },
      h("div.name", nameplate(player)),
      hand(player, member ? cutOf(team.places, player.seat) : "", awaited.includes(player.seat)),
      fit("div.claim", h("div", claimOf(player))),
      fit("div.terms", h("p", termsOf(player, team))),
    );
  }

  const spotlight = h("div#spotlight", { class: { draft: !team.locked } }, h("h2.tag", team.locked ? gettext("The team") : gettext("Maybe…")));
  return h(
    "section#lineup",
    { class: { staggered }, style: Object.assign({ "--members": members.length }, ...sizes) },
    members.length && spotlight,
    h("ul#seats", players.map(seat)),
  );
}
