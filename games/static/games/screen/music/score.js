// The notes of the music: two eight-bar tunes in C minor, the key of the sound effects. Pitches are semitones from middle C.

/** @typedef {"haggling"|"getaway"} Mood */
/** `beat` counts from the start of the bar. @typedef {{part: "bass"|"vibes"|"brush"|"tick", beat: number, beats: number, pitch: number}} Note */
/** @typedef {{tempo: number, swing: number, bass: number[][], chords: number[][], tune: [beat: number, pitch: number][][]}} Piece */

const BARS = 8;
const TIGHTER = 1.12; // times the tempo

/** @type {Record<Mood, Piece>} */
const PIECES = {
  // A slow, swung walk, with room between the phrases for people to talk.
  haggling: {
    tempo: 96,
    swing: 2 / 3,
    bass: [
      [-12, -9, -7, -6],
      [-5, -9, -12, -8],
      [-7, -4, -2, -1],
      [0, -4, -7, -13],
      [-12, -10, -9, -5],
      [-4, -6, -7, -6],
      [-5, -10, -13, -10],
      [-5, -7, -9, -13],
    ],
    chords: [[3, 7], [3, 10], [3, 8], [2, 8], [3, 7], [0, 6], [-1, 5], [-1, 8]],
    tune: [
      [[2.5, 7], [3, 12]],
      [[0, 15], [1.5, 14], [2, 12]],
      [],
      [[1, 8], [1.5, 12], [2.5, 14]],
      [[0, 15], [1.5, 19]],
      [[0, 18], [2, 15]],
      [[0, 14], [2.5, 11]],
      [],
    ],
  },
  // A quick, straight riff.
  getaway: {
    tempo: 132,
    swing: 1 / 2,
    bass: [
      [-12, -12, -9, -12, -7, -12, -6, -5],
      [-12, -12, -9, -12, -2, -5, -6, -7],
      [-12, -12, -9, -12, -7, -12, -6, -5],
      [-12, -12, -9, -12, -2, -5, -9, -8],
      [-7, -7, -4, -7, -2, -7, -1, 0],
      [-7, -7, -4, -7, 0, -2, -4, -7],
      [-4, -4, -9, -4, -6, -6, -9, -6],
      [-5, -5, -10, -5, -5, -7, -9, -13],
    ],
    chords: [[3, 7], [3, 9], [3, 7], [3, 10], [3, 8], [2, 8], [0, 6], [-1, 5]],
    tune: [[[0, 19]], [[2.5, 18], [3, 19]], [], [[2, 22], [3, 19]], [[0, 20]], [[2.5, 19], [3, 17]], [[0, 18]], [[0, 19]]],
  },
};

/**
 * One bar. The tune rests every other time round, so that the music does not wear. When it is `tight`, near the end of a
 * game, the tempo rises and a clock ticks.
 * @param {Mood} mood @param {boolean} tight @param {number} count Bars since the mood began.
 * @returns {{secondsPerBeat: number, notes: Note[]}}
 */
export function bar(mood, tight, count) {
  const { tempo, swing, bass, chords, tune } = PIECES[mood];
  const index = count % BARS;
  const step = 4 / bass[index].length;
  /** @type {(part: Note["part"], beat: number, beats: number, pitch?: number) => Note} */
  const note = (part, beat, beats, pitch = 0) => ({ part, beat: beat % 1 ? Math.floor(beat) + swing : beat, beats, pitch });
  const withTune = Math.floor(count / BARS) % 2 === 1;
  const notes = [
    ...bass[index].map((pitch, at) => note("bass", at * step, step, pitch)),
    ...chords[index].map((pitch) => note("vibes", 1.5, 2, pitch)),
    ...(withTune ? tune[index] : []).map(([beat, pitch]) => note("vibes", beat, 2.5, pitch)),
    ...[0, 1, 1.5, 2, 3, 3.5].map((beat) => note("brush", beat, beat % 2 === 1 ? 0.35 : 0.12)),
    ...(tight ? [0, 1, 2, 3] : []).map((beat) => note("tick", beat, 0.1, beat % 2 ? 31 : 36)),
  ];
  return { secondsPerBeat: 60 / tempo / (tight ? TIGHTER : 1), notes };
}
