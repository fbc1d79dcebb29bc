// Keeps the display on while a game is in play. Plain http has no wake lock, so there a blank, silent video plays.
// docs/look.md says what each browser asks of that video.

import { STATIC } from "./static.js";

const VIDEO = `${STATIC}games/shared/awake.mp4`;
const REWIND_AT = 20; // seconds, of its 30. WebKit lets the display sleep if `loop` is set.

const webkit = /^Apple/.test(navigator.vendor);
let wanted = false;
/** The wake lock that is held or asked for. @type {?Promise<?WakeLockSentinel>} */
let lock = null;
/** @type {?HTMLVideoElement} */
let video = null;

/** @param {boolean} awake */
function holdLock(awake) {
  if (awake && !lock) {
    const asked = navigator.wakeLock.request("screen").catch(() => null); // refused on low battery
    const forget = () => lock === asked && (lock = null);
    lock = asked;
    asked.then((held) => (held ? held.addEventListener("release", forget) : forget()));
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

function apply() {
  (navigator.wakeLock ? holdLock : playVideo)(wanted && !document.hidden);
}

function onTap() {
  // WebKit lets a video start by itself later if it was loaded during a tap, such as the one that joined the table.
  if (webkit && !navigator.wakeLock && !video) (video = makeVideo()).load();
  apply();
}

/** Call it with every view. @param {?import("./types.js").View} view */
export function stayAwake(view) {
  wanted = Boolean(view && view.status === "playing" && !view.paused);
  apply();
}

document.addEventListener("visibilitychange", apply);
for (const name of ["click", "touchend", "keydown"]) document.addEventListener(name, onTap, true);
