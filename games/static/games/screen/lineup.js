// Everyone's card, in seating order until a team takes shape. Then its members step into the spotlight, in order.

import { claimTerms, conditionWords, quoted } from "../shared/deals.js";
import { find, icon, make } from "../shared/dom.js";
import { dollars, gettext } from "../shared/text.js";
import { onePerPlayer, paint, setVariables, write } from "./paint.js";
import { emblem, roleCard } from "./pieces.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/types.js").Player} Player */
/** @typedef {import("../shared/rules.js").RuleBook} RuleBook */
/** @typedef {{seat: number, share: ?number}} Place */

// In rem.
const ROW = 61;
const WIDEST_SEAT = 13;
const AISLE = 1.2;
const TALLEST_CARD = 11.6;
const CLAIM = 2.5;
const TERMS = 2.1;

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

/** @param {?import("../shared/types.js").Claim} claim @param {RuleBook} book */
function claimWords(claim, book) {
  if (!claim) return [];
  const words = claimTerms(claim);
  const title = claim.role ? [make("strong", "display", quoted(book.title(claim.role))), " "] : [];
  return words.length ? [...title, words.join(", ")] : title;
}

/** The small print under a name. @param {Player} player @param {ReturnType<teamOf>} team @param {RuleBook} book */
function termsOf(player, team, book) {
  const condition = team.conditions.find((it) => it.seat === player.seat);
  if (condition) return conditionWords(condition, book);
  if (player.left) return gettext("Has left");
  if (!player.dealt_in) return gettext("Joins the next heist");
  return player.stand_in ? gettext("A bot stands in") : "";
}

/** @param {HTMLElement} seat @param {Player} player @param {RuleBook} book */
function drawHand(seat, player, book) {
  const { role, borrowed, takings } = player;
  seat.classList.toggle("face-up", Boolean(role));
  seat.classList.toggle("undealt", !player.dealt_in);
  write(find(".name bdi", seat), player.name);
  paint(find(".face", seat), player.mark, () => [emblem(player)]);
  paint(find(".card", seat), [role, book.title(role)], () => [roleCard(role, book)]);
  paint(find(".borrowed", seat), book.title(borrowed), () =>
    borrowed ? [icon(`role-${borrowed}`), " ", gettext("Borrows %(role)s", { role: book.title(borrowed) })] : [],
  );
  write(find(".takings", seat), takings ? gettext("+%(sum)s", { sum: dollars(takings) }) : "");
  paint(find(".claim", seat), [player.claim, book.rules.roles.length], () => {
    const words = claimWords(player.claim, book);
    return [make("p", words.length ? "says" : "", ...words)];
  });
}

/** @param {View} view @param {RuleBook} book */
export function drawLineup(view, book) {
  const team = teamOf(view);
  const seats = view.players.map((player) => player.seat);
  const members = [...new Set([...team.places.map((place) => place.seat), ...team.members])].filter((it) => seats.includes(it));
  const order = [...new Set([...members, ...seats])];
  const aisle = members.length && members.length < order.length ? AISLE : 0;
  const width = Math.min(WIDEST_SEAT, ROW / order.length);
  const start = -(width * order.length + aisle) / 2;
  const awaited = view.pitches ? view.pitches.waiting_on : view.waiting_on;

  // The cards take whatever height the claims and the small print leave.
  const terms = view.players.some((player) => termsOf(player, team, book)) ? TERMS : 0;
  const claims = view.players.some((player) => claimWords(player.claim, book).length) ? CLAIM : 0;
  const card = Math.min(TALLEST_CARD - terms - claims, (width - 0.6) * 1.4);
  const sizes = { seat: `${width}rem`, start: `${start}rem`, card: `${card}rem`, terms: `${terms}rem` };
  setVariables(find("#lineup"), { ...sizes, members: members.length });
  const spotlight = find("#spotlight");
  spotlight.hidden = !members.length;
  spotlight.classList.toggle("draft", !team.locked);
  write(find("h2", spotlight), team.locked ? gettext("The team") : gettext("Maybe…"));

  onePerPlayer(find("#seats"), "seat", view.players, (seat, player) => {
    const member = members.includes(player.seat);
    setVariables(seat, { x: `${start + width * order.indexOf(player.seat) + (member ? 0 : aisle)}rem` });
    seat.classList.toggle("member", member);
    drawHand(seat, player, book);
    write(find(".cut", seat), cutOf(team.places, player.seat));
    write(find(".terms p", seat), termsOf(player, team, book));
    seat.classList.toggle("promised", team.conditions.some((it) => it.seat === player.seat));
    find(".bot", seat).hidden = !player.bot;
    find(".awaited", seat).hidden = !awaited.includes(player.seat);
  });
}
