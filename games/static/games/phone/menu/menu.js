// What any player can do besides playing. It reads the same whatever their secrets.

import { icon, make, stamp } from "../../shared/dom.js";
import { forget } from "../../shared/memory.js";
import { gettext } from "../../shared/text.js";
import { peeksByTap, setPeeksByTap } from "../hand/peek.js";
import { openInvite } from "../lobby/invite.js";
import { box, button, redraw } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { code, current, insist, myself, send } from "../table.js";
import { hostControls } from "./host.js";
import { item } from "./item.js";
import { setStandIn } from "./players.js";

const isGuest = Boolean(document.querySelector("#last-chance"));

function openStory() {
  openSheet(gettext("What just happened"), (body, { story }) =>
    redraw(
      body,
      story.map((beat) => beat.n),
      () => [make("ol", "log", ...story.map((beat) => make("li", "", beat.text)))],
    ),
  );
}

function openLeave() {
  const { seat } = myself(current());
  const leave = async () => {
    await send("DELETE", `players/${seat}/`);
    forget(code);
    location.assign("/");
  };
  const standIn = thenClose(() => setStandIn(seat, true));
  openSheet(gettext("Leave"), (body, view) =>
    redraw(body, view.status, () => [
      make(
        "p",
        "",
        view.status === "playing"
          ? gettext("A bot can keep your seat and your cash until you are back. If you leave for good, both are gone.")
          : gettext("You give up your seat at this table."),
      ),
      view.status !== "lobby" && isGuest && stamp("last-chance"),
      view.status === "playing" &&
        !myself(view).stand_in &&
        button("stand-in", "button primary wide", [icon("bot"), make("span", "", gettext("Let a bot play"))], standIn),
      button("confirm", "button danger wide", gettext("Leave for good"), leave),
    ]),
  );
}

/** @param {import("../../shared/types.js").View} view */
function everyonesItems(view) {
  const { seat, host, stand_in } = myself(view);
  const playing = view.status === "playing";
  const stopPassing = () => insist("PUT", "standing-pass/", { on: false });
  const peekLabel = peeksByTap() ? gettext("Peek by holding") : gettext("Peek by tapping, not holding");
  return box(
    "div",
    "items",
    stand_in &&
      item(
        "take-back",
        "bot",
        gettext("Take my seat back from the bot"),
        thenClose(() => setStandIn(seat, false)),
      ),
    playing && item("stop-passing", "check", gettext("Take back “pass for the rest of this turn”"), thenClose(stopPassing)),
    item("story", "clock", gettext("What just happened"), openStory),
    item("invite", "plus", gettext("Invite: code %(code)s", { code }), openInvite),
    item(
      "peek-by-tap",
      "eye",
      peekLabel,
      thenClose(() => setPeeksByTap(!peeksByTap())),
    ),
    !host &&
      !stand_in &&
      item(
        "take-over",
        "host",
        gettext("Take over as host"),
        thenClose(() => insist("POST", "host/request/")),
      ),
    item("leave", "close", gettext("Leave"), openLeave),
  );
}

export function openMenu() {
  openSheet(gettext("Menu"), (body, view) => {
    const { host, stand_in } = myself(view);
    redraw(body, [host, stand_in, view.paused, view.locked, view.last_heist], () => [
      host && make("h3", "accent", gettext("As host")),
      host && hostControls(view),
      host && make("h3", "accent", gettext("As a player")),
      everyonesItems(view),
    ]);
  });
}
