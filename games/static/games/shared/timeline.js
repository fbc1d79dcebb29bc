// Plays a view's story at the server's times, so that every screen shows the same moment and none spoils a reveal.

import { until } from "./clock.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Beat} Beat */
/**
 * What to draw now. Draw `view` and nothing later: its `story` holds only the beats that have begun.
 * `beat` is the scene on the stage, and the view's question may be open under it.
 * While a beat is `building` up to its result, `view` is still the table before it, and the beat has no text.
 * @typedef {{view: View, beat: ?Beat, building?: boolean}} Frame
 */

const NO_QUESTION = { question: null, prompt: null, waiting_on: [], deadline: null, draft: null, pitches: null };

/** The table as it stood just after this beat. @param {View} latest @param {import("./types.js").Scene} scene @returns {View} */
function rewound(latest, scene) {
  const players = latest.players.map((player) => {
    const then = scene.players.find((it) => it.seat === player.seat);
    return { ...player, ...(then || { cash: 0 }), dealt_in: Boolean(then) };
  });
  const hand = scene.turn === latest.turn ? {} : { role: null, loot: null, cut: null };
  const previous = latest.previous_heist;
  return {
    ...latest,
    ...scene,
    ...NO_QUESTION,
    players,
    status: "playing",
    winners: [],
    ending: null,
    players_needed: 0,
    claims_open: false,
    last_heist: latest.last_heist && scene.turn === latest.turn,
    previous_heist: previous && previous.turn < scene.turn ? previous : null,
    me: latest.me && { ...latest.me, advice: null, dropped: null, side: null, payees: [], ...hand },
  };
}

export class Timeline {
  /** @param {(frame: Frame) => void} draw Called for each new view, and as each beat starts, lands or ends. */
  constructor(draw) {
    this.draw = draw;
    this.timer = 0;
    /** @type {?View} */
    this.shown = null;
  }

  /** @param {View} latest */
  follow(latest) {
    clearTimeout(this.timer);
    const [beat, next] = latest.story.filter((it) => it.scene && until(it.until) > 0);
    if (!beat || !beat.scene) return this.show(latest, null);

    const toLanding = until(beat.at);
    const toQuestion = latest.question && !next ? until(latest.question.at) : Infinity;
    const nextChange = Math.min(...[toLanding, toQuestion].filter((it) => it > 0), until(beat.until));
    this.timer = setTimeout(() => this.follow(latest), nextChange + 1);
    if (toLanding <= 0) {
      const story = latest.story.filter((it) => it.n <= beat.n || (toQuestion <= 0 && until(it.at) <= 0));
      this.show({ ...(toQuestion <= 0 ? latest : rewound(latest, beat.scene)), story }, beat);
    } else if (this.shown) {
      this.draw({ view: { ...this.shown, ...NO_QUESTION }, beat: { ...beat, text: "" }, building: true });
    }
  }

  /** @param {View} view @param {?Beat} beat */
  show(view, beat) {
    this.shown = view;
    this.draw({ view, beat });
  }
}
