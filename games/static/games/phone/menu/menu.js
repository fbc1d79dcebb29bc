// What any player can do besides playing. It reads the same whatever their secrets.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, gettext } from "../../shared/text.js";
import { undoItem } from "../account/keeping.js";
import { urls } from "../context.js";
import { peeksByTap, setPeeksByTap } from "../hand/peek.js";
import { faceItem } from "../lobby/faces.js";
import { button, menuItem } from "../parts/controls.js";
import { confirmFirst, openSheet, thenClose } from "../parts/sheet.js";
import { insist, send } from "../server.js";
import { openAddGuest } from "../sharing/adding.js";
import { handOver, openWhoHasIt } from "../sharing/hand-over.js";
import { dropSeat, isShared } from "../sharing/seats.js";
import { myself, seated, state } from "../state.js";
import { watchInstead } from "../watching/place.js";
import { checkGoneBefore, hadGone } from "./gone-before.js";
import { hostControls } from "./host.js";
import { languageItem } from "./language.js";
import { renameItem, setStandIn } from "./players.js";
import { tableItems } from "./public.js";

/** @typedef {import("../../shared/types.js").View} View */

/** Whether another person could be the host. @param {View} view */
const hasHeir = (view) => seated(view).some((player) => !player.host && !player.bot);

/** @param {number} seat */
async function leave(seat) {
  const [token, othersStay] = [state.token, isShared()];
  await send("DELETE", `players/${seat}/`);
  dropSeat(token);
  if (othersStay) handOver();
  else location.assign(urls.start);
}

/** @param {View} view */
function costOfWatching(view) {
  const { cash, host } = myself(view);
  const cost =
    view.status === "playing"
      ? gettext("You lose your seat and your %(cash)s. Sitting down again does not bring the cash back.", { cash: dollars(cash) })
      : gettext("You give up your seat at this table.");
  return host && hasHeir(view) ? `${cost} ${gettext("Another player becomes the host.")}` : cost;
}

/** @param {View} view */
function leaving(view) {
  const { seat, host, stand_in } = myself(view);
  const playing = view.status === "playing";
  const cost = playing
    ? gettext("A bot can keep your seat and your cash until you are back. If you leave for good, both are gone.")
    : gettext("You give up your seat at this table.");
  const heir = host && hasHeir(view);
  const watch = { key: "watch", action: () => confirmFirst(gettext("Give up my seat and watch"), costOfWatching, watchInstead) };
  const standIn = { key: "stand-in", action: () => thenClose(() => setStandIn(seat, true)) };
  return [
    h("p", cost),
    heir && h("p", playing ? gettext("Either way, another player becomes the host.") : gettext("Another player becomes the host.")),
    playing && !stand_in && button(".button.primary.wide", standIn, icon("bot"), h("span", gettext("Let a bot play"))),
    !isShared() && button(".button.wide", watch, icon("eye"), h("span", gettext("Give up my seat and watch"))),
    button(".button.danger.wide", { key: "confirm", action: () => leave(seat) }, gettext("Leave for good")),
  ];
}

/** @param {View} view */
function everyonesItems(view) {
  const { seat, host, stand_in } = myself(view);
  const takeBack = () => thenClose(() => setStandIn(seat, false));
  const togglePeek = () => thenClose(() => setPeeksByTap(!peeksByTap()));
  const mayTakeOver = !host && !stand_in && !view.players.some((it) => it.host && hadGone(it));
  const takeOver = () => thenClose(() => insist("POST", "host/request/"));
  return h(
    "div.items",
    stand_in && menuItem("take-back", "bot", gettext("Take my seat back from the bot"), takeBack),
    isShared() && menuItem("hand-over", "up", gettext("Pass the phone on"), view.status === "playing" ? handOver : openWhoHasIt),
    tableItems(view),
    menuItem("add-guest", "plus", gettext("Add someone on this phone"), () => openAddGuest()),
    menuItem("peek-by-tap", "eye", peeksByTap() ? gettext("Peek by holding") : gettext("Peek by tapping, not holding"), togglePeek),
    mayTakeOver && menuItem("take-over", "host", gettext("Take over as host"), takeOver),
    renameItem(myself(view)),
    faceItem(),
    languageItem(),
    undoItem(),
    menuItem("leave", "close", gettext("Leave"), () => openSheet(gettext("Leave"), leaving)),
  );
}

export function openMenu() {
  checkGoneBefore();
  openSheet(gettext("Menu"), (view) => [
    myself(view).host && [h("h3.accent", gettext("As host")), hostControls(view), h("h3.accent", gettext("As a player"))],
    everyonesItems(view),
  ]);
}
