// The phone: the door until this browser has a seat, then the lobby, the game and its end.

import { Connection } from "../shared/connection.js";
import { find } from "../shared/dom.js";
import { forget, remember, visits } from "../shared/memory.js";
import { keepSprite } from "../shared/sprite.js";
import { Timeline } from "../shared/timeline.js";
import { drawEnding } from "./board/ending.js";
import { drawPlayers } from "./board/players.js";
import { drawStage } from "./board/stage.js";
import { drawDeals } from "./deals/dock.js";
import { drawDoor, lostSeat } from "./door/door.js";
import { drawHand } from "./hand/hand.js";
import { closePeek } from "./hand/peek.js";
import { drawLobby } from "./lobby/lobby.js";
import { drawBar, drawConnection } from "./menu/bar.js";
import { drawRequests } from "./menu/requests.js";
import { settle } from "./parts/controls.js";
import { closeSheet, drawSheet } from "./parts/sheet.js";
import { drawPrompt } from "./prompts/prompt.js";
import { book, code, table } from "./table.js";

const SCENES = {
  door: [drawDoor],
  lobby: [drawLobby],
  playing: [drawStage, drawPlayers, drawPrompt, drawDeals, drawHand],
  finished: [drawEnding],
};

/** @param {string} scene */
function show(scene) {
  if (document.body.dataset.scene === scene) return;
  document.body.dataset.scene = scene;
  closeSheet();
  closePeek();
  if (rememberedToken()) remember(code, {}); // a game that was paused last week is one of tonight's
  for (const section of document.querySelectorAll("main > section")) {
    /** @type {HTMLElement} */ (section).hidden = section.id !== scene;
  }
  settle(find(`#${scene}`));
  find("#bar").hidden = find("#requests").hidden = scene === "door" || scene === "nowhere";
}

function draw() {
  const { view } = table;
  if (!view) return;
  const scene = view.me ? view.status : "door";
  show(scene);
  for (const part of [...SCENES[scene], ...(view.me ? [drawBar, drawRequests] : [])]) part(view);
  drawSheet();
}

const timeline = new Timeline((frame) => {
  table.view = frame.view;
  draw();
});

const rememberedToken = () => (visits()[code] || {}).token || null;

/** @param {import("../shared/api.js").ApiError} error */
function onGone(error) {
  if (error.status === 404) {
    forget(code);
    return show("nowhere");
  }
  if (rememberedToken() === book.token) {
    lostSeat(visits()[code].seat);
    forget(code);
  }
  connect();
}

function connect() {
  if (table.connection) table.connection.stop();
  book.token = rememberedToken();
  table.connection = new Connection(code, book.token, {
    onGone,
    onState: drawConnection,
    onView(view) {
      if (view.me) book.follow(view);
      timeline.follow(view);
    },
  });
}

book.onChange = draw;
table.onSeated = (seated) => {
  remember(code, seated);
  connect();
};
// Another tab of this browser has taken a seat here.
window.addEventListener("storage", () => rememberedToken() && rememberedToken() !== book.token && connect());
keepSprite().then(connect);
