// The players to draw. A view keeps a seat that was given up until the turn ends, and its player may be here again.

/** Somebody keeps their old seat only while it is on the team. @param {View} view */
export function eachOnce({ players, watchers, team }) {
  const rank = (/** @type {(typeof players)[0]} */ it) => (team.includes(it.seat) ? Infinity : it.seat);
  return players.filter((player) => {
    const nowWatching = player.left && !team.includes(player.seat) && watchers.some((it) => it.name === player.name);
    return !nowWatching && !players.some((other) => other.name === player.name && rank(other) > rank(player));
  });
}
