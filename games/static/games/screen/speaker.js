// Makes sound from oscillators and noise. A browser may keep it silent until somebody presses something.

import { preference, update } from "./state.js";

const VOLUME = 0.35;
const SILENT = 0.0001; // an exponential ramp cannot reach zero
const UNDER_SPEECH = 0.35; // of the music's usual level
const FADE = 0.12; // seconds, as a time constant

export const audio = new AudioContext();
const output = audio.createGain();
output.connect(audio.createDynamicsCompressor()).connect(audio.destination);

const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));

/** The music plays into this, which mutes it and lowers it. */
export const musicOut = audio.createGain();
musicOut.connect(audio.destination);

const muted = preference("muted");
export const musicOff = preference("music-off");

export function soundState() {
  if (muted.on) return "muted";
  return audio.state === "running" ? "on" : "blocked";
}

export const musicOn = () => soundState() === "on" && !musicOff.on;

/** Safari calls a context "interrupted" after a call, Siri or a locked screen, and leaves it so until it is resumed. */
export function unlockSound() {
  if (audio.state !== "running") audio.resume().catch(() => {}); // refused while the interruption lasts
}

/** Set the music's level. @param {number} [seconds] How long the narrator will speak over it. */
export function levelMusic(seconds = 0) {
  const [{ gain }, now] = [musicOut, audio.currentTime];
  const level = muted.on || musicOff.on ? 0 : 1;
  gain.cancelScheduledValues(now);
  if (seconds) gain.setTargetAtTime(level * UNDER_SPEECH, now, FADE);
  gain.setTargetAtTime(level, now + seconds, FADE);
}

export function toggleMute() {
  muted.toggle();
  if (muted.on) output.gain.value = 0; // cuts short what is already playing
  levelMusic();
}

export function toggleMusic() {
  musicOff.toggle();
  levelMusic();
}

musicOut.gain.value = 0;
levelMusic();
audio.onstatechange = () => {
  unlockSound();
  update();
};
document.addEventListener("visibilitychange", unlockSound);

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
