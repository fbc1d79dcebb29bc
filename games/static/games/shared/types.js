// The API's replies, for tsc. The OpenAPI schema describes each field.

/**
 * @typedef {{seat: number, if: string, pick: number}} Condition
 * @typedef {{role: ?string, pick: ?number, share: ?number, best_loot: ?number}} Claim
 * @typedef {{seat: number, owner: number, share: ?number, took: ?number}} Place
 * @typedef {{team: number[], shares: ?number[], conditions: Condition[]}} Draft
 * @typedef {Record<string, any> & {edition: string, target: number, window_seconds: ?number}} Settings
 */

/**
 * @typedef {object} Heist
 * @property {number} turn
 * @property {?number} boss
 * @property {number[]} team
 * @property {Place[]} places
 * @property {Condition[]} conditions
 * @property {number[]} loot
 * @property {number} face_down
 * @property {?number} die
 * @property {number} calls
 * @property {?number} pursuit_card
 * @property {boolean} failing
 * @property {?string} outcome
 */

/**
 * @typedef {{seat: number, cash: number, role: ?string, borrowed: ?string, claim: ?Claim, takings: number}} SeatInPlay
 * @typedef {SeatInPlay & {name: string, mark: number, bot: boolean, character: ?string, stand_in: boolean,
 *   host: boolean, dealt_in: boolean, left: boolean}} Player
 * @typedef {Heist & {players: SeatInPlay[]}} Scene
 * @typedef {Record<string, any> & {kind: string}} GameEvent
 * @typedef {{n: number, event: GameEvent, text: string, at: string, until: string, scene: ?Scene}} Beat
 * @typedef {{id: string, kind: string, window: ?string, seats: number[], countdown: boolean, text: string,
 *   skip: string, at: string}} Question
 * @typedef {{id: string, kind: string, window: ?string, options: (number|string)[], min: number, max: number,
 *   text: string, labels: string[], odds: {size: number, success: number}[]}} Prompt
 * @typedef {{seat: number, role: ?string, loot: ?number[], cut: ?number[], side: ?("on_team"|"off_team"),
 *   can_use: boolean, advice: ?string, dropped: ?string, standing_pass: boolean,
 *   payees: {seat: number, most: number}[]}} Me
 */

/**
 * @typedef {object} Room
 * @property {number} revision
 * @property {string} code
 * @property {?string} game
 * @property {"lobby"|"playing"|"finished"} status
 * @property {Settings} settings
 * @property {?string} phase
 * @property {Player[]} players
 * @property {number} players_needed
 * @property {?Question} question
 * @property {number[]} waiting_on
 * @property {?string} deadline
 * @property {?{total: ?number, boss_first: boolean, feats: string[]}} terms
 * @property {?Draft} draft
 * @property {?{waiting_on: number[], until: string}} pitches
 * @property {boolean} claims_open
 * @property {number[]} winners
 * @property {?string} ending
 * @property {boolean} last_heist
 * @property {boolean} locked
 * @property {boolean} paused
 * @property {?string} talk_until
 * @property {{seat: number, approved: boolean, at: string}[]} seat_requests
 * @property {?{seat: number, at: string}} host_request
 * @property {Beat[]} story
 * @property {string} now
 * @property {?Me} me
 * @property {?Prompt} prompt
 */

/**
 * @typedef {Heist & Room} View
 * @typedef {{text: string, moment: string, automatic: boolean}} AbilityText
 * @typedef {{role: string, title: string, hint: string, count: number, on_team: ?AbilityText,
 *   off_team: ?AbilityText}} RoleText
 * @typedef {{lines: string[], steps: {name: string, text: string}[], roles: RoleText[],
 *   feats: {feat: string, text: string}[], loot_deck: number[], min_players: number, turns: number}} Rules
 */

export {};
