// The shared screen. It connects as nobody, so all that it can ever show is the public view.

import { stayAwake } from "../shared/awake.js";
import { Connection } from "../shared/connection.js";
import { find } from "../shared/dom.js";
import { forget, remember } from "../shared/memory.js";
import { RuleBook } from "../shared/rules.js";
import { keepSprite } from "../shared/sprite.js";
import { Timeline } from "../shared/timeline.js";
import { perform } from "./acts.js";
import { listenToControls, showConnection } from "./controls.js";
import { drawFinale } from "./finale.js";
import { fitText } from "./fit.js";
import { drawGuide } from "./guide.js";
import { offerIntro } from "./intro.js";
import { drawLineup } from "./lineup.js";
import { drawLobby } from "./lobby.js";
import { announce } from "./news.js";
import { preloadArt } from "./pieces.js";
import { drawRace } from "./race.js";
import { drawSide } from "./side.js";
import { drawStage } from "./stage.js";

/** @typedef {import("../shared/timeline.js").Frame} Frame */

const code = document.body.dataset.code || "";
/** @type {?Frame} */
let current = null;
const book = new RuleBook(null, () => current && draw(current));
const timeline = new Timeline(draw);

/** @param {Frame} frame */
function draw(frame) {
  const { view } = frame;
  current = frame;
  document.body.dataset.mode = view.status;
  stayAwake(view);
  drawSide(view);
  drawGuide(view, book);
  drawLobby(view, book);
  offerIntro(view, book);
  if (view.status === "playing") {
    drawRace(view);
    drawStage(frame, book);
    drawLineup(view, book);
  }
  perform(frame, book);
  announce(view);
  drawFinale(view);
  fitText();
}

new Connection(code, null, {
  onView(view) {
    if (!current || current.view.game !== view.game) remember(code, { screen: true });
    book.follow(view);
    timeline.follow(view);
  },
  onState: showConnection,
  onGone() {
    current = null;
    stayAwake(null);
    forget(code);
    showConnection("live");
    document.body.dataset.mode = "gone";
    find("#gone a").focus();
  },
});

listenToControls();
preloadArt();
keepSprite();
