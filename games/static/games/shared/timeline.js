// Plays a view's story at the server's times, so that every screen shows the same moment and none spoils a reveal.

import { until } from "./clock.js";
import { untilLanding } from "./suspense.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Beat} Beat */
/**
 * What to draw now. Draw `view` and nothing later: its `story` holds only the beats that have begun.
 * While a beat is `building` up to its result, `view` is still the table before it, and the beat has no text.
 * @typedef {{view: View, beat: ?Beat, building?: boolean}} Frame
 */

const NO_QUESTION = { question: null, prompt: null, waiting_on: [], deadline: null, draft: null, pitches: null };

/** @param {View} latest @returns {Frame} */
function frameNow(latest) {
  const beat = latest.story.find((it) => it.scene && until(it.until) > 0) || null;
  if (!beat || !beat.scene) return { view: latest, beat: null };
  const { scene } = beat;
  const players = latest.players.map((player) => {
    const then = scene.players.find((it) => it.seat === player.seat);
    return { ...player, ...(then || { cash: 0 }), dealt_in: Boolean(then) };
  });
  const hand = scene.turn === latest.turn ? {} : { role: null, loot: null, cut: null };
  return {
    beat,
    view: {
      ...latest,
      ...scene,
      ...NO_QUESTION,
      players,
      status: "playing",
      winners: [],
      ending: null,
      players_needed: 0,
      claims_open: false,
      story: latest.story.filter((it) => it.n <= beat.n),
      me: latest.me && { ...latest.me, advice: null, dropped: null, side: null, payees: [], ...hand },
    },
  };
}

export class Timeline {
  /** @param {(frame: Frame) => void} draw Called for each new view, and as each beat starts or ends. */
  constructor(draw) {
    this.draw = draw;
    this.timer = 0;
    /** @type {?View} */
    this.shown = null;
  }

  /** @param {View} latest */
  follow(latest) {
    clearTimeout(this.timer);
    const frame = frameNow(latest);
    const { beat } = frame;
    const suspense = beat ? untilLanding(beat) : 0;
    if (beat) this.timer = setTimeout(() => this.follow(latest), (suspense || until(beat.until)) + 1);
    if (!beat || !suspense) {
      this.shown = frame.view;
      this.draw(frame);
    } else if (this.shown) {
      this.draw({ view: { ...this.shown, ...NO_QUESTION }, beat: { ...beat, text: "" }, building: true });
    }
  }
}
