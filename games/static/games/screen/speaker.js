// Makes sound from oscillators and noise. A browser may keep it silent until somebody presses something.

import { preference, update } from "./state.js";

const VOLUME = 0.35;
const SILENT = 0.0001; // an exponential ramp cannot reach zero

const audio = new AudioContext();
const output = audio.createGain();
output.connect(audio.createDynamicsCompressor()).connect(audio.destination);

const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));

const muted = preference("muted");
audio.onstatechange = () => update();

export function soundState() {
  if (muted.on) return "muted";
  return audio.state === "running" ? "on" : "blocked";
}

export function unlockSound() {
  if (audio.state === "suspended") audio.resume();
}

export function toggleMute() {
  muted.toggle();
  if (muted.on) output.gain.value = 0; // cuts short what is already playing
}

/**
 * Nothing is queued while blocked, or it would all come out at once later.
 * @param {number} after @param {number} seconds @param {number} loudness
 * @param {(start: number) => [AudioScheduledSourceNode, AudioNode]} build Gives a source and the end of its chain.
 */
function play(after, seconds, loudness, build) {
  if (soundState() !== "on") return;
  output.gain.value = VOLUME;
  const start = audio.currentTime + after;
  const [source, end] = build(start);
  const envelope = audio.createGain();
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.exponentialRampToValueAtTime(loudness, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(loudness / 2, start + seconds * 0.6);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  end.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(start + seconds);
}

/** @param {AudioParam} frequency @param {number[]} hertz @param {number} start @param {number} seconds */
function glide(frequency, [first, ...rest], start, seconds) {
  frequency.setValueAtTime(first, start);
  rest.forEach((next, index) => frequency.exponentialRampToValueAtTime(next, start + (seconds * (index + 1)) / rest.length));
}

/** A note that glides through these pitches. @param {OscillatorType} shape @param {number[]} hertz @param {number} seconds */
export function tone(shape, hertz, seconds, after = 0, loudness = 0.4) {
  play(after, seconds, loudness, (start) => {
    const oscillator = audio.createOscillator();
    oscillator.type = shape;
    glide(oscillator.frequency, hertz, start, seconds);
    return [oscillator, oscillator];
  });
}

/** Noise in a band that glides through these pitches. @param {number[]} hertz @param {number} seconds */
export function hiss(hertz, seconds, after = 0, loudness = 0.6) {
  play(after, seconds, loudness, (start) => {
    const source = Object.assign(audio.createBufferSource(), { buffer: noise, loop: true });
    const band = Object.assign(audio.createBiquadFilter(), { type: "bandpass" });
    glide(band.frequency, hertz, start, seconds);
    return [source, source.connect(band)];
  });
}
