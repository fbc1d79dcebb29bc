// Everything that the phone draws from. Change it with `update`, and page.js draws it again.

import { mount } from "../shared/render.js";
import { RuleBook } from "../shared/rules.js";
import { seatsHere } from "./sharing/seats.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/types.js").Player} Player */

/** Where a name typed at the door waits while the page loads in another language. */
export const TYPED_NAME = "heist.typed-name";

const MOST_PLAYERS = 10;

/** The part that belongs to the seat on show. It starts afresh with each seat, so that no secret outlives a swap. */
export const seatState = () => ({
  /** The table as far as the story has been told. @type {?View} */
  view: null,
  /** The scene on the stage. @type {?import("../shared/types.js").Beat} */
  beat: null,
  /** Whether that scene is still building up to its result. */
  building: false,
  /** Offers, handshakes and the like, which show beside the scene. @type {import("../shared/types.js").Beat[]} */
  asides: [],
  /** @type {?import("./hand/hand.js").Hand} */
  hand: null,
  /** Whether the secrets show: while a finger is down, or between two taps. @type {?("held"|"tapped")} */
  peek: null,
  /** The team that this Boss is building. @type {?import("./prompts/plan.js").Plan} */
  plan: null,
  /** The loot that this Safecracker is marking. @type {?import("./prompts/cut.js").Cut} */
  cut: null,
  changingOrder: false,
  /** What the phone says about an order that has just been given. */
  orderNews: "",
  changingClaim: false,
  /** The id of the offer that the player has turned to, among several. @type {?number} */
  offerOnShow: null,
  /** What a screen reader has just been told. @type {import("./parts/announcer.js").Announcement[]} */
  announcements: [],
  /** What the server has been told that this page showed. @type {Set<string>} */
  reported: new Set(),
  /** @type {?import("./parts/sheet.js").Sheet} */
  sheet: null,
  /** Whether the seat is an account's, once that has been asked. @type {?import("../shared/types.js").SeatLink} */
  account: null,
  /** Who had gone away before this player sat down, once that has been asked. @type {?{seats: number[], watchers: number[]}} */
  goneBefore: null,
  /** Why the last tap was refused. */
  complaint: "",
});

export const state = {
  ...seatState(),
  /** The token of the seat on show, or null at the door and while a shared phone is passed on. @type {?string} */
  token: null,
  /** This phone's id among the view's watchers, if it is watching. @type {?number} */
  watcher: null,
  /** @type {import("../shared/connection.js").State} */
  connection: "connecting",
  /** Why the server turns this phone away, if it says. */
  refusal: "",
  noSuchTable: false,
  /** Whether the screen's edge is lit, to say that it is this player's move. */
  glowing: false,
  /** On a shared phone, the cards whose players have had the chance to peek. @type {Set<string>} */
  peeked: new Set(),
  /** The table's rules in words. */
  book: new RuleBook(null, () => update()),
  /** @type {import("./door/visitor.js").DoorState} */
  door: { known: null, typed: sessionStorage.getItem(TYPED_NAME), asGuest: false, lostSeat: null, sentAway: false, refusal: null, refusedName: "", requestFailed: false },
  /** @type {?import("../shared/types.js").TableGang} */
  gang: null,
  /** @type {?import("../shared/types.js").Standings} */
  standings: null,
  /** How long the finished game took, in a sentence. */
  gameLength: "",
};

/** @typedef {typeof state} State */

/** @type {(changes?: Partial<State>) => void} */
export let update = () => {};

/** @param {(state: State) => import("../shared/render.js").Child} page */
export function startDrawing(page) {
  update = mount(document.body, state, page);
  update();
}

/** The view, for a control that exists only once there is one. */
export const currentView = () => /** @type {View} */ (state.view);

/** @param {View} view */
export const seated = (view) => view.players.filter((player) => !player.left);

/** @param {View} view */
export const isFull = (view) => seated(view).length >= MOST_PLAYERS;

/** @param {View} view @param {?(number|string)} seat */
export const playerAt = (view, seat) => /** @type {Player} */ (view.players.find((player) => player.seat === seat));

/** @param {View} view @param {number[]} seats */
export const playersAt = (view, seats) => seats.map((seat) => playerAt(view, seat)).filter(Boolean);

/** The player whose seat is on show. @param {View} view */
export const myself = (view) => playerAt(view, view.me && view.me.seat);

/** @param {View} view */
export const isHost = (view) => Boolean(view.me && myself(view).host);

/** The question that this player can answer now. @param {View} view */
export const openPrompt = (view) => (!view.me || view.paused || myself(view).stand_in ? null : view.prompt);

/** @param {?View} view */
export function sceneOf(view) {
  if (!view) return null;
  if (view.me) return view.status;
  if (state.watcher !== null) return "watching";
  return seatsHere().length ? "hand-over" : "door";
}

sessionStorage.removeItem(TYPED_NAME);
