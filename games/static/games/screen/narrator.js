// Speaks each scene's sentence as it appears, so that people can look at each other. The words are always on screen too.

import { until } from "../shared/clock.js";
import { levelMusic, soundState } from "./speaker.js";
import { preference, update } from "./state.js";

const LETTERS_A_SECOND = 15; // a usual voice at its usual rate
const FASTEST = 1.4; // times that rate. A sentence that would need more is left unsaid.

// Apple's joke and robot voices, which come first in the alphabet and which Safari reports as defaults.
const NOVELTY =
  /\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|eddy|eloquence|flo|fred|good ?news|grandma|grandpa|hysterical|jester|junior|kathy|organ|princess|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i;
const BETTER = /premium|enhanced|natural|neural/i;

/** Some televisions have none. @type {SpeechSynthesis|undefined} */
const speech = window.speechSynthesis;
export const narratorOff = preference("narrator-off");
let told = 0;

/** The best voice that is installed for the language. An online one would send players' names to its maker, and answer late. */
function voice() {
  const tag = (/** @type {string} */ language) => language.toLowerCase().replace("_", "-");
  const wanted = tag(document.documentElement.lang);
  const offline = (speech ? speech.getVoices() : []).filter((it) => it.localService);
  const suited = offline.filter((it) => tag(it.lang).split("-")[0] === wanted.split("-")[0]);
  const named = (/** @type {RegExp} */ kind, /** @type {SpeechSynthesisVoice} */ it) => kind.test(`${it.name} ${it.voiceURI}`);
  const plain = suited.filter((it) => !named(NOVELTY, it));
  return plain.find((it) => named(BETTER, it)) || plain.find((it) => it.default) || plain.find((it) => tag(it.lang) === wanted) || plain[0];
}

export const hasVoice = () => Boolean(voice());

export function hush() {
  if (speech && (speech.speaking || speech.pending)) speech.cancel();
  levelMusic();
}

/** Seconds that a sentence takes to say. @param {string} text */
export const speakingTime = (text) => text.length / LETTERS_A_SECOND;

/** Nothing is ever queued, so the narrator cannot fall behind. @param {string} text @param {number} seconds The time it has. */
export function say(text, seconds) {
  hush();
  const chosen = voice();
  const rate = Math.max(1, speakingTime(text) / seconds);
  if (!speech || !chosen || narratorOff.on || soundState() !== "on" || seconds <= 0 || rate > FASTEST) return;
  speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: chosen, lang: chosen.lang, rate }));
  levelMusic(speakingTime(text) / rate);
}

/** @param {Frame} frame */
export function narrate({ beat, building }) {
  if (!beat || building || beat.n === told) return;
  told = beat.n;
  say(beat.text, until(beat.until) / 1000);
}

if (speech) speech.onvoiceschanged = () => update();
