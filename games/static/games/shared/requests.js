// The open requests of new devices, for seats and for watchers' places alike.

/** @typedef {{seat: number}|{watcher: number}} Place */
/** @typedef {{place: Place, path: string, name: string, approved: boolean, at: string}} OpenRequest */

/** Under the table's route. @param {Place} place */
export const requestPath = (place) => ("seat" in place ? `players/${place.seat}/request/` : `watchers/${place.watcher}/request/`);

/** @param {View} view @returns {OpenRequest[]} */
export function openRequests({ seat_requests, watcher_requests, players, watchers }) {
  /** @param {Place} place @param {{name: string}|undefined} holder @param {{approved: boolean, at: string}} request */
  const open = (place, holder, { approved, at }) => ({ place, path: requestPath(place), name: holder ? holder.name : "", approved, at });
  return [
    ...seat_requests.map((it) => open({ seat: it.seat }, players.find(({ seat }) => seat === it.seat), it)),
    ...watcher_requests.map((it) => open({ watcher: it.watcher }, watchers.find(({ id }) => id === it.watcher), it)),
  ];
}
