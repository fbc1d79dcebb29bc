// The seats on this phone: its owner's, and those of any guests who share it.

import { ApiError, call } from "../../shared/api.js";
import { remember, rememberSeatLost, visitTo } from "../../shared/memory.js";
import { code } from "../context.js";

/** @typedef {import("../../shared/memory.js").Guest} Seat */

/** The owner's comes first. @returns {Seat[]} */
export function seatsHere() {
  const { seat, token, name, keep, guests = [] } = visitTo(code);
  return token ? [{ seat: Number(seat), token, name, keep }, ...guests] : [];
}

export const isShared = () => seatsHere().length > 1;

/** @param {Seat} guest */
export function addGuest(guest) {
  const others = seatsHere().slice(1).filter((it) => it.seat !== guest.seat);
  remember(code, { guests: [...others, guest] });
}

/** A token has stopped working. If it was the owner's, the first guest takes their place. @param {?string} token */
export function dropSeat(token) {
  const [owner, ...guests] = seatsHere();
  if (!owner) return;
  if (owner.token === token && !guests.length) return rememberSeatLost(code);
  const { gone = [], signedIn } = visitTo(code);
  const withoutAccounts = signedIn ? guests : [owner, ...guests];
  remember(code, { gone: [...gone, ...withoutAccounts.filter((it) => it.token === token)] });
  if (owner.token !== token) return remember(code, { guests: guests.filter((it) => it.token !== token) });
  remember(code, { name: undefined, signedIn: undefined, keep: undefined, ...guests[0], guests: guests.slice(1) });
}

let checked = "";

/**
 * The view says when these seats stop sharing a phone, but not which of them has moved, so each token is tried.
 * @param {View} view @returns {Promise<boolean>} Whether any was dropped.
 */
export async function dropMovedSeats(view) {
  const seats = seatsHere();
  const phones = seats.map(({ seat }) => view.players.find((it) => it.seat === seat)).map((player) => (player ? player.phone : null));
  const signature = JSON.stringify([seats, phones]);
  if (seats.length < 2 || signature === checked || phones.every((it) => it !== null && it === phones[0])) return false;
  checked = signature;
  for (const { token } of seats) {
    try {
      await call("POST", `tables/${code}/shown/`, { token, body: {} });
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) dropSeat(token);
      else checked = ""; // the next view tries again
    }
  }
  return seatsHere().length < seats.length;
}
