// The shared screen. It connects as nobody, so all that it can ever show or say is the public view.

import { stayAwake } from "../shared/awake.js";
import { Connection } from "../shared/connection.js";
import { forget, remember, visitTo } from "../shared/memory.js";
import { keepSprite } from "../shared/sprite.js";
import { followGang } from "../shared/table-gang.js";
import { Timeline } from "../shared/timeline.js";
import { listenToKeys } from "./controls.js";
import { loadRecap } from "./finale.js";
import { stopIntro } from "./intro.js";
import { planLessons } from "./lessons.js";
import { startMusic } from "./music/music.js";
import { narrate } from "./narrator.js";
import { announce } from "./news.js";
import { page } from "./page.js";
import { announceScreen } from "./presence.js";
import { audio, musicOn, musicOut } from "./speaker.js";
import { book, code, drawWith, state, update } from "./state.js";
import { covers } from "./table.js";

/** @param {Frame} frame */
function show(frame) {
  const { view } = frame;
  const before = state.frame && state.frame.view;
  if (!before || before.game !== view.game) remember(code, { screen: true });
  // Whoever opened the guide may have put the remote down.
  if (before && (before.turn !== view.turn || before.status !== view.status)) update({ guideOpen: false, choosingLanguage: false });
  if (!before || before.status !== view.status) {
    planLessons(view);
    stopIntro();
  }
  update({ frame, uncovered: covers(frame) ? state.uncovered : view });
  book.follow(view);
  stayAwake(view);
  loadRecap(view);
  followGang(view, visitTo(code).opener, (gang) => update({ gang }));
  announce(frame);
  narrate(frame);
}

const timeline = new Timeline(show, { sharedScreen: true });
drawWith(page);
new Connection(code, null, {
  onView(view) {
    announceScreen(view);
    timeline.follow(view);
  },
  onState: (connection) => update({ connection }),
  onGone() {
    stayAwake(null);
    forget(code);
    update({ gone: true });
  },
});
listenToKeys(stopIntro);
keepSprite();
startMusic(audio, musicOut, () => (musicOn() && state.frame && !state.gone ? state.frame.view : null));
