// Plays a view's story at the server's times, so that every screen shows the same moment and none spoils a reveal.
//
// A television may show its picture `screen_lag` seconds late. The story's times are for the shared screen, so a phone
// adds the lag to them. A question's times are for the room, so the shared screen takes the lag off them.

import { until } from "./clock.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Beat} Beat */
/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {View["bargains"][number]} Bargain */
/**
 * What to draw now. Draw `view` and nothing later: its `story` holds only the beats that have begun.
 * `beat` is the scene on the stage, and the view's question may be open under it. `asides` are shown beside both.
 * While a beat is `building` up to its result, `view` is still the table before it, and the beat has no text.
 * @typedef {{view: View, beat: ?Beat, asides: Beat[], building?: boolean}} Frame
 */

const NO_QUESTION = {
  question: null,
  prompt: null,
  waiting_on: [],
  deadline: null,
  draft: null,
  pitches: null,
  standoff: null,
};
/** @type {Beat["kind"][]} Scenes that lead up to a window, or that judge what has been shown already. */
const BEFORE_A_WINDOW = ["team", "roll", "verdict", "favour"];
const SETTLING = 500; // ms after a scene, by when we have heard if orders closed the window under it
const REACTION = 0.3; // seconds from seeing a flash to tapping
const LONGEST_LAG = 6;

/** @template {?string} T @param {T} time @param {number} ms @returns {T} */
function later(time, ms) {
  return /** @type {T} */ (time && new Date(Date.parse(time) + ms).toISOString());
}

/** @param {string} time */
const passed = (time) => until(time) <= 0;

/** The lag that a tap at this moment measures, or null if it cannot be for this flash. @param {?string} flash */
export function lagOf(flash) {
  const seconds = flash ? -until(flash) / 1000 : -1;
  if (seconds < 0 || seconds > LONGEST_LAG + 2) return null;
  return Math.min(LONGEST_LAG, Math.max(0, Math.round((seconds - REACTION) * 10) / 10));
}

/** @param {View} view @returns {View} */
function forAPhone(view) {
  const lag = view.screen_lag * 1000;
  const story = view.story.map((beat) => ({
    ...beat,
    starts: later(beat.starts, lag),
    at: later(beat.at, lag),
    until: later(beat.until, lag),
    aside: beat.aside && { ...beat.aside, until: later(beat.aside.until, lag) },
  }));
  const remarks = view.remarks.map((it) => ({ ...it, at: later(it.at, lag), until: later(it.until, lag) }));
  return { ...view, story, remarks };
}

/** @param {View} view @returns {View} */
function forTheSharedScreen(view) {
  const { question, pitches } = view;
  const lead = -view.screen_lag * 1000;
  return {
    ...view,
    deadline: later(view.deadline, lead),
    talk_until: later(view.talk_until, lead),
    pitches: pitches && { ...pitches, until: later(pitches.until, lead) },
    question: question && {
      ...question,
      at: later(question.at, lead),
      counts_from: later(question.counts_from, lead),
      open_until: later(question.open_until, lead),
    },
  };
}

/**
 * Whether an order given now would miss a window that has closed, while the story is still telling what came of it.
 * @param {View} latest
 */
function ordersAreLate(latest) {
  const untold = latest.story.filter((it) => it.kind && !passed(it.until));
  return latest.orders_late || untold.some((it) => !BEFORE_A_WINDOW.includes(it.kind));
}

/**
 * The bargains as they stood just after this scene. A scene has only their fates, so their words come from `known`.
 * @param {View} latest @param {Beat} beat @param {Scene} scene @param {Map<number, Bargain>} known @returns {Bargain[]}
 */
function bargainsThen(latest, beat, scene, known) {
  const untold = latest.story.filter((it) => it.n > beat.n).map((it) => it.bargain);
  const offers = latest.bargains.filter((it) => it.state !== "agreed" && !untold.includes(it.id));
  const bargains = scene.turn === latest.turn ? offers : [];
  for (const { id, fates } of scene.fates || []) {
    const bargain = known.get(id);
    if (!bargain) continue;
    const sides = bargain.sides.map((it, n) => ({ ...it, fate: fates[n], paid: fates[n] === "paid" ? it.paid : null }));
    bargains.push({ ...bargain, sides });
  }
  return bargains.sort((one, other) => one.id - other.id);
}

/**
 * The table as it stood just after this scene.
 * @param {View} latest @param {Beat} beat @param {Map<number, Bargain>} known @returns {View}
 */
function rewound(latest, beat, known) {
  const scene = /** @type {Scene} */ (beat.scene);
  const players = latest.players.map((player) => {
    const then = scene.players.find((it) => it.seat === player.seat);
    return { ...player, ...(then || { cash: 0 }), dealt_in: Boolean(then), may_give: [] };
  });
  const hand = scene.turn === latest.turn ? {} : { role: null, loot: null, cut: null };
  const previous = latest.previous_heist;
  return {
    ...latest,
    ...scene,
    ...NO_QUESTION,
    players,
    story: latest.story.filter((it) => it.n <= beat.n),
    bargains: bargainsThen(latest, beat, scene, known),
    job: beat.job,
    status: "playing",
    winners: [],
    ending: null,
    players_needed: 0,
    claims_open: false,
    orders_late: ordersAreLate(latest),
    last_heist: latest.last_heist && scene.turn === latest.turn,
    previous_heist: previous && previous.turn < scene.turn ? previous : null,
    me: latest.me && { ...latest.me, advice: null, dropped: null, side: null, payees: [], suggestions: [], ...hand },
  };
}

/**
 * Orders answer a window when its scene ends, and may close it there and then. Until we know that they have not,
 * somebody who is not asked sees no countdown and no Hold, nor a question that came too late in the scene to be read.
 * @param {View} view @param {Beat} scene The last one. @param {number} settling @returns {View}
 */
function withoutWhatMayFlash(view, scene, settling) {
  const { question } = view;
  if (!question || !question.window || question.standoff || question.held || view.prompt) return view;
  if (until(scene.until) + settling <= 0) return view;
  if (until(scene.until) - until(question.at) < 1000) return { ...view, ...NO_QUESTION };
  return { ...view, deadline: null, question: { ...question, can_hold: false } };
}

/** @param {View} view @param {View} latest @returns {View} */
function withRemarks(view, latest) {
  const current = latest.remarks.filter((it) => passed(it.at) && !passed(it.until));
  const says = new Map(current.map((it) => [it.seat, it.text]));
  return { ...view, players: view.players.map((player) => ({ ...player, says: says.get(player.seat) || null })) };
}

/** Milliseconds until the frame may change by itself, or Infinity. @param {View} view @param {number} settling */
function toNextChange(view, settling) {
  const times = [view.question && view.question.at];
  for (const it of view.story) {
    times.push(it.starts, it.at, it.until, it.kind && later(it.until, settling), it.aside && it.aside.until);
  }
  for (const it of view.remarks) times.push(it.at, it.until);
  return Math.min(...times.map((time) => (time ? until(time) : 0)).filter((ms) => ms > 0));
}

export class Timeline {
  /** @param {(frame: Frame) => void} draw Called for each new view, and whenever time changes what is to be drawn. */
  constructor(draw, { sharedScreen = false } = {}) {
    this.draw = draw;
    this.sharedScreen = sharedScreen;
    this.settling = SETTLING;
    this.timer = 0;
    /** @type {?View} */
    this.shown = null;
    /** @type {Map<number, Bargain>} The view drops a turn's bargains before the story has finished with them. */
    this.bargains = new Map();
  }

  /** @param {View} latest */
  follow(latest) {
    for (const bargain of latest.bargains) this.bargains.set(bargain.id, bargain);
    this.settling = SETTLING + (this.sharedScreen ? latest.screen_lag * 1000 : 0); // orders wait for the room
    this.play(this.sharedScreen ? forTheSharedScreen(latest) : forAPhone(latest));
  }

  /** @param {View} latest With its times set for this device. */
  play(latest) {
    clearTimeout(this.timer);
    const wait = toNextChange(latest, this.settling);
    if (wait < Infinity) this.timer = setTimeout(() => this.play(latest), wait + 1);

    const asides = latest.story.filter((it) => it.aside && passed(it.at) && !passed(it.aside.until));
    const [beat = null, next] = latest.story.filter((it) => it.scene && !passed(it.until));
    if (!this.shown && beat && beat.before) this.shown = rewound(latest, { ...beat, n: beat.n - 1, scene: beat.before }, this.bargains);
    if (!beat || passed(beat.at)) {
      this.shown = this.table(latest, beat, next);
      this.draw({ view: withRemarks(this.shown, latest), beat, asides });
    } else if (this.shown) {
      const building = passed(beat.starts);
      const view = withRemarks({ ...this.shown, ...NO_QUESTION, orders_late: ordersAreLate(latest) }, latest);
      this.draw({ view, beat: building ? { ...beat, text: "" } : null, asides, building });
    }
  }

  /** @param {View} latest @param {?Beat} beat The scene on the stage. @param {Beat} [next] @returns {View} */
  table(latest, beat, next) {
    if (beat && (next || !latest.question || !passed(latest.question.at))) return rewound(latest, beat, this.bargains);
    const view = beat ? { ...latest, story: latest.story.filter((it) => passed(it.at)) } : latest;
    const last = latest.story.filter((it) => it.kind).pop();
    return last ? withoutWhatMayFlash(view, last, this.settling) : view;
  }
}
