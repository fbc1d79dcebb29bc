// Keeps the display on while a game is in play. Where there is no wake lock, as over plain http, or it is refused,
// a blank, silent video plays. docs/look.md says what each browser asks of that video.

import { STATIC } from "./static.js";

const VIDEO = `${STATIC}games/shared/awake.mp4`;
const REWIND_AT = 20; // seconds, of its 30. WebKit lets the display sleep if `loop` is set.

const webkit = /^Apple/.test(navigator.vendor);
let wanted = false;
/** The wake lock that is held or asked for. @type {?Promise<?WakeLockSentinel>} */
let lock = null;
/** What came of the last request for one. */
let answer = navigator.wakeLock ? "none yet" : "refused";
/** @type {?HTMLVideoElement} */
let video = null;

/** @param {boolean} awake */
function holdLock(awake) {
  if (awake && !lock) {
    const asked = navigator.wakeLock.request("screen").catch(() => null);
    const forget = () => lock === asked && (lock = null);
    lock = asked;
    asked.then((held) => {
      if (held) held.addEventListener("release", forget);
      else forget();
      answer = held ? "granted" : "refused";
      playVideo(answer === "refused" && needed());
    });
  } else if (!awake && lock) {
    lock.then((held) => held && held.release());
    lock = null;
  }
}

function makeVideo() {
  // WebKit counts only a video that is not muted. The others count a muted one, which starts without a tap.
  const made = Object.assign(document.createElement("video"), { src: VIDEO, preload: "none", muted: !webkit });
  Object.assign(made, { className: "stay-awake", playsInline: true, disableRemotePlayback: true, tabIndex: -1 });
  made.setAttribute("aria-hidden", "true");
  made.addEventListener("timeupdate", () => made.currentTime > REWIND_AT && (made.currentTime = 0));
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession && webkit) audioSession.type = "ambient"; // so that the phone's own music plays on
  return document.body.appendChild(made);
}

/** @param {boolean} awake */
function playVideo(awake) {
  if (awake) {
    video = video || makeVideo();
    if (video.paused) video.play().catch(() => {}); // refused until a tap, which tries again
  } else if (video) video.pause();
}

const needed = () => wanted && !document.hidden;

function apply() {
  if (navigator.wakeLock) holdLock(needed());
  playVideo(answer === "refused" && needed());
}

/** WebKit grants a wake lock, and lets a video start, only if the page first asked during a tap. */
function onTap() {
  if (webkit && navigator.wakeLock && answer !== "granted") holdLock(true); // `apply` lets go if no game is in play.
  if (webkit && !video) (video = makeVideo()).load();
  apply();
}

/** Call it with every view. @param {?View} view */
export function stayAwake(view) {
  wanted = Boolean(view && view.status === "playing" && !view.paused);
  apply();
}

document.addEventListener("visibilitychange", apply);
for (const name of ["click", "touchend", "keydown"]) document.addEventListener(name, onTap, true);
