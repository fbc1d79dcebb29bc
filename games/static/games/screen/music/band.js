// Plays the score's notes on oscillators and noise. Every note fades in and out, so nothing clicks.

import { bar } from "./score.js";

const LOUDNESS = { bass: 0.11, vibes: 0.035, brush: 0.02, tick: 0.025 };
const SILENT = 0.0001; // an exponential ramp cannot reach zero

/** @param {number} semitones From middle C. */
const hertz = (semitones) => 440 * 2 ** ((semitones - 9) / 12);

export class Band {
  /** @param {BaseAudioContext} audio @param {AudioNode} output */
  constructor(audio, output) {
    this.audio = audio;
    this.output = output;
    this.noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    this.noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    // The brushes stay above the pitch of speech.
    this.brushes = new BiquadFilterNode(audio, { type: "highpass", frequency: 6000 });
    this.brushes.connect(output);
  }

  /**
   * Schedules one bar, and returns the time at which it ends.
   * @param {import("./score.js").Mood} mood @param {boolean} tight @param {number} count @param {number} start
   */
  playBar(mood, tight, count, start) {
    const { secondsPerBeat, notes } = bar(mood, tight, count);
    for (const note of notes) this.play(note, start + note.beat * secondsPerBeat, note.beats * secondsPerBeat);
    return start + 4 * secondsPerBeat;
  }

  /** @param {import("./score.js").Note} note @param {number} start @param {number} seconds */
  play({ part, pitch }, start, seconds) {
    const { audio } = this;
    // The bass is a triangle wave, whose overtones carry it on a television's small speakers.
    const source =
      part === "brush"
        ? new AudioBufferSourceNode(audio, { buffer: this.noise })
        : new OscillatorNode(audio, { type: part === "bass" ? "triangle" : "sine", frequency: hertz(pitch) });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(LOUDNESS[part], start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(LOUDNESS[part] / 4, start + seconds * 0.85);
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + seconds + 0.03);
    source.connect(envelope).connect(part === "brush" ? this.brushes : this.output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + seconds + 0.03);
  }
}
