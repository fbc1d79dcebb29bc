// The whole page: a bar, one scene, and perhaps a sheet over them.

import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { isThatYou } from "./account/keeping.js";
import { playing } from "./board/playing.js";
import { code } from "./context.js";
import { door, wrongDoor } from "./door/door.js";
import { ending } from "./ending/ending.js";
import { lobby } from "./lobby/lobby.js";
import { bar, connectionNotice } from "./menu/bar.js";
import { requests } from "./menu/requests.js";
import { announcer } from "./parts/announcer.js";
import { settleIfNew } from "./parts/controls.js";
import { glow } from "./parts/cue.js";
import { sheet } from "./parts/sheet.js";
import { handOverBar, handOverScene } from "./sharing/hand-over.js";
import { sceneOf } from "./state.js";
import { holdBotBoss } from "./talk/bot-boss.js";
import { watchersBar } from "./watching/bar.js";
import { watching } from "./watching/watching.js";

/** @type {Record<string, (view: View) => Child>} */
const SCENES = { door, lobby, playing, "hand-over": handOverScene, watching, finished: ending };

/** @param {import("./state.js").State} state */
export function page(state) {
  const { view, connection } = state;
  const scene = state.noSuchTable ? "nowhere" : sceneOf(view);
  const markBody = () => Object.assign(document.body.dataset, { connection }, scene && { scene });
  return [
    h(
      "header",
      { drawn: markBody },
      h("h1.visually-hidden", gettext("Heist: table %(code)s", { code })),
      view && view.me && [bar(view), requests(view)],
      view && scene === "watching" && watchersBar(view),
      scene === "hand-over" && handOverBar(),
      view && isThatYou(),
      connectionNotice(state),
      h("p#error.error", { role: "alert" }, !state.sheet && state.complaint),
    ),
    h("main", { drawn: holdBotBoss }, scene && h("section", { id: scene, drawn: settleIfNew }, view ? SCENES[scene](view) : wrongDoor())),
    announcer(false),
    glow(),
    sheet(state),
  ];
}
