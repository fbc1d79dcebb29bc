// The cue that it is this player's move: the screen's edge lights up, and the phone buzzes or knocks.
// Who is asked is public, and the cue is the same for every card, so it gives nothing away.

import { h } from "../../shared/render.js";
import { state, update } from "../state.js";

const BUZZ = 60;
const GLOW = 900;
/** When each knock starts, in seconds. */
const KNOCKS = [0, 0.14];

/** An iPhone cannot buzz from a page, so it knocks. Its silent switch mutes that. @type {?AudioContext} */
let audio = null;
let glowTimer = 0;

/** Safari starts sound only in a tap, and suspends it whenever the phone is locked. */
function allowSound() {
  audio = audio || new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {}); // the glow is then the only cue
}

if (!navigator.vibrate) window.addEventListener("click", allowSound, true);

/** @param {AudioContext} context @param {number} at */
function knock(context, at) {
  const tone = new OscillatorNode(context, { type: "triangle", frequency: 520 });
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(0.4, at).exponentialRampToValueAtTime(0.001, at + 0.09);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + 0.1);
}

export function cue() {
  const { userActivation } = navigator; // browsers allow no buzz before the first tap
  if (navigator.vibrate && userActivation && userActivation.hasBeenActive) navigator.vibrate(BUZZ);
  if (audio && audio.state === "running") for (const delay of KNOCKS) knock(audio, audio.currentTime + delay);
  update({ glowing: true });
  clearTimeout(glowTimer);
  glowTimer = setTimeout(() => update({ glowing: false }), GLOW);
}

export const glow = () => state.glowing && h("div#glow");
