// Where each player stands in the row under the stage. Rival claimants stand together, and a locked team stands in its order.

import { book } from "./state.js";

/**
 * `groups` holds everybody, left to right: rivals share a group, and anybody else has their own. Sizes are in rem.
 * @typedef {{groups: Player[][], members: number, width: number, narrow: boolean, leftOf: (seat: number) => number}} Seating
 */

export const ROW = 57.6;
const WIDEST_SEAT = 12;
const NARROW = 8; // a narrower seat has no room for a card beside the face, or for a player's word in words
const AISLE = 1;

/** More of them claim the card than the deck holds, so one is lying. @param {Player} player @param {Player[]} players */
function withRivals(player, players) {
  const role = book.role(player.claim && player.claim.role);
  const claimants = role ? players.filter((it) => it.claim && it.claim.role === role.role) : [];
  return role && claimants.length > role.count ? claimants : [player];
}

/** Somebody who was thrown out holds their place until the Boss hands it on, but is no member. @param {View} view */
function membersInOrder({ players, places, team }) {
  const seats = [...new Set([...places.map((place) => place.seat), ...team])].filter((seat) => team.includes(seat));
  return players.filter((player) => seats.includes(player.seat)).sort((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat));
}

/** @param {View} view @returns {Seating} */
export function seating(view) {
  const { players } = view;
  const members = membersInOrder(view);
  const groups = members.length
    ? [...new Set([...members, ...players])].map((player) => [player])
    : players.map((player) => withRivals(player, players)).filter(([first], index) => first === players[index]);
  const order = /** @type {Player[]} */ ([]).concat(...groups).map((player) => player.seat);
  const aisle = members.length && members.length < order.length ? AISLE : 0;
  const width = Math.min(WIDEST_SEAT, (ROW - aisle) / order.length);
  const start = (ROW - width * order.length - aisle) / 2;
  /** @param {number} seat */
  const leftOf = (seat) => start + width * order.indexOf(seat) + (order.indexOf(seat) < members.length ? 0 : aisle);
  return { groups, members: members.length, width, narrow: width < NARROW, leftOf };
}
