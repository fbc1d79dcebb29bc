// The reel's and the standings' replies, for tsc. The OpenAPI schema describes each field.

/**
 * @typedef {{seat: number, name: string, mark: number, cash: number, left: boolean}} Contestant
 * @typedef {{seat: number, role: string, title: string, claimed: ?string}} TurnedCard
 * @typedef {{kind: string, turn: number, title: string, text: string, cards: TurnedCard[], loot: number[]}} Moment
 * @typedef {{seat: number, title: string, text: string, emblem: string}} Award
 * @typedef {{seat: number, cash: (?number)[]}} Lane
 * @typedef {{race: {target: number, lanes: Lane[]}, players: Contestant[], winners: number[]}} Raced
 * @typedef {{show: "title"|"moment"|"race"|"awards"|"standings", at: number, index: number}} Cue
 * @typedef {Raced & {seconds: number, finished_at: string, moments: Moment[], awards: Award[], cues: Cue[]}} Reel
 * @typedef {{seat: number, name: string, mark: number, wins: number, cash: number}} Standing
 * @typedef {"title"|"suspense"|"card"|"claim"|"loot"|"race"|"award"|"standings"} Sound
 * @typedef {{games: number, players: Standing[]}} Standings
 */

export {};
