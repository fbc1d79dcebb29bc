// The whole page, for each status of the table.

import { ART } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { controls, still } from "./controls.js";
import { finale } from "./finale.js";
import { fitText } from "./fit.js";
import { flash } from "./flash.js";
import { guide } from "./guide.js";
import { intro } from "./intro.js";
import { languageDialog } from "./language.js";
import { letPeopleIn } from "./laptop.js";
import { lobby } from "./lobby.js";
import { picture, preloadedArt } from "./pieces.js";
import { side } from "./side.js";
import { code, state } from "./state.js";
import { table } from "./table.js";

function gone() {
  const focus = (/** @type {HTMLElement} */ link, /** @type {boolean} */ isNew) => isNew && link.focus();
  return h(
    "section#gone.title-card",
    picture(`${ART}logo.svg`),
    h(
      "div",
      { role: "alert" },
      h("h2", gettext("No table has the code %(code)s", { code })),
      h("p", gettext("Check the code on the host's phone. A table that is not used gives up its code after a while.")),
      h("a.button.primary", { href: "/", drawn: focus }, gettext("Go to the start page")),
    ),
  );
}

function connection() {
  const lost = h(
    "div.lost",
    h(
      "div.on-red",
      h("p.display", icon("offline"), " ", gettext("Reconnecting…")),
      h("p", gettext("This screen cannot reach the game, so it may be out of date. It will catch up by itself.")),
    ),
  );
  const slow = h("p.slow", icon("offline"), " ", gettext("Slow connection"));
  return h("div#connection", { role: "status" }, state.connection === "offline" && lost, state.connection === "polling" && slow);
}

/** @param {Frame} frame */
function room(frame) {
  const { view } = frame;
  return h(
    "div#room",
    { "data-mode": view.status, class: { still: still() }, drawn: fitText },
    controls(view),
    view.status === "playing" ? table(frame) : side(view),
    view.status === "lobby" && lobby(view),
    view.status === "finished" && finale(view),
    intro(view),
    flash(view),
    guide(),
    languageDialog(),
    letPeopleIn(view),
    preloadedArt(),
  );
}

export function page() {
  return state.gone ? gone() : [state.frame && room(state.frame), connection()];
}
