// The score. A sound that builds up to a result is given the seconds that it has.

import { hiss, tone } from "./speaker.js";

const STAMP = 0.5; // seconds into a scene at which its stamp lands: see verdicts.css

/** @param {number} semitones From middle C. */
const pitch = (semitones) => 261.63 * 2 ** (semitones / 12);

/** @param {OscillatorType} shape @param {number[]} notes @param {number} step Seconds from each to the next. */
function riff(shape, notes, step, after = 0, loudness = 0.4) {
  notes.forEach((note, index) => tone(shape, [pitch(note)], step * 1.6, after + index * step, loudness));
}

/** @param {number[]} notes @param {number} seconds */
function brass(notes, seconds, after = 0) {
  for (const note of notes) tone("sawtooth", [pitch(note)], seconds, after, 0.14);
  hiss([7000], seconds, after, 0.15);
}

function thud(after = 0) {
  tone("sine", [160, 40], 0.25, after, 1);
  hiss([1200, 300], 0.12, after);
}

/** @param {number} seconds */
function drumRoll(seconds) {
  for (let at = 0; at < seconds; at += 0.045) hiss([2200], 0.04, at, 0.15 + (0.4 * at) / seconds);
}

function siren() {
  tone("sawtooth", [520, 940, 560, 940, 480], 1.2, 0, 0.16);
}

export const sounds = {
  arrive: () => riff("triangle", [7, 12, 16], 0.07),
  speak: () => tone("sine", [420, 760], 0.1),
  ask: () => riff("sine", [15, 19], 0.1, 0, 0.25),
  tick: () => tone("square", [1100], 0.04, 0, 0.12),
  buzz: () => tone("square", [140], 0.6, 0, 0.2),
  cash: () => riff("square", [23, 28], 0.07, 0, 0.1),
  pick: () => hiss([1500, 5000], 0.12),
  sneak: () => riff("triangle", [-12, -9, -7, -6, -5], 0.1, 0, 0.7),
  close: () => riff("sawtooth", [-5, -4, -5, -4, -5, 2], 0.11, 0.3, 0.18),
  flop: () => riff("sawtooth", [-2, -3, -4, -9], 0.18, 0, 0.18),
  offer: () => riff("triangle", [0, 3, 6], 0.09, 0, 0.5),
  kept: () => riff("sine", [12, 16, 19], 0.08, 0, 0.3),
  rivals: () => riff("sawtooth", [-5, 1], 0.14, 0, 0.18),
  siren,
  handshake() {
    hiss([1800], 0.06, 0, 0.9);
    brass([0, 4, 7, 12], 0.35, 0.1);
  },
  lie() {
    brass([-12, -6, -1], 0.2);
    thud(STAMP);
    brass([-11, -5, 0, 6], 0.9, STAMP);
  },
  betrayal() {
    riff("sawtooth", [0, -1, -2], 0.15, 0, 0.2);
    hiss([5000, 900], 0.3, STAMP, 0.7);
    thud(STAMP);
    brass([-12, -9, -6], 0.8, STAMP);
  },
  standoff() {
    [0, 0.22, 0.8, 1.02].forEach((after) => thud(after));
    riff("sine", [21, 26, 21, 26, 21], 0.12, 0.1, 0.2);
  },
  fanfare() {
    [0, 0.16].forEach((after) => brass([0, 4, 7], 0.12, after));
    brass([5, 9, 12, 17], 0.7, 0.34);
  },
  deal() {
    for (let card = 0; card < 5; card++) hiss([2500, 5000], 0.05, card * 0.07, 0.35);
    riff("triangle", [-12, -9, -5, -2], 0.13, 0.1, 0.7);
  },
  crew() {
    brass([0, 3, 7], 0.14);
    brass([0, 3, 7, 14], 0.5, 0.2);
  },
  drumRoll,
  thud,
  /** @param {number} seconds */
  rattle(seconds) {
    for (const share of [0, 0.25, 0.47, 0.65, 0.8, 0.9]) hiss([1700], 0.035, share * seconds, 0.9);
  },
  reveal(after = 0) {
    thud(after);
    brass([-5, 1, 4, 10], 0.5, after);
  },
  blow() {
    thud();
    thud(0.14);
    brass([0, 4, 7], 0.4, 0.14);
  },
  bust() {
    tone("sine", [2500, 2800, 2500, 2800, 2500, 2800], 0.4, 0, 0.2);
    thud(0.3);
    siren();
  },
  getaway() {
    tone("sawtooth", [60, 150, 100, 260], 1, 0, 0.3);
    hiss([3200, 2400], 0.35, 0, 0.3);
  },
  vault() {
    thud();
    riff("triangle", [12, 16, 19, 24, 28], 0.08, 0.2);
  },
  win() {
    drumRoll(0.5);
    [0.5, 0.68, 0.86].forEach((after) => brass([0, 4, 7], 0.14, after));
    brass([3, 8, 12], 0.35, 1.05);
    brass([5, 10, 14], 0.35, 1.45);
    brass([0, 7, 12, 16, 21], 1.6, 1.85);
  },
};

export const reelScore = {
  title: sounds.deal,
  suspense: () => drumRoll(1),
  card: () => sounds.reveal(0.2),
  claim: sounds.flop,
  loot: sounds.cash,
  race: () => riff("triangle", [-12, -9, -7, -5, -2, 0, 3, 5, 7, 10, 12, 15], 0.25, 0, 0.6),
  award: sounds.vault,
  standings: sounds.crew,
};
