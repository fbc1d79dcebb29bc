// "That's my seat": choosing what to ask for at the door, and how the request stands.

import { call } from "../../shared/api.js";
import { laptopToken } from "../../shared/laptop.js";
import { h } from "../../shared/render.js";
import { openRequests, requestPath } from "../../shared/requests.js";
import { gettext } from "../../shared/text.js";
import { atHome, code } from "../context.js";
import { button, playerButtons } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { timer } from "../parts/timers.js";
import { playerAt, seated, state } from "../state.js";
import { watcherBadge } from "../watching/watchers.js";
import { askAtTheDoor, cancelRequests, ownRequests, refusedText } from "./asking.js";

/** The seats that can be asked for. @param {View} view */
export const peopleAt = (view) => seated(view).filter((player) => !player.bot || player.stand_in);

export function chooseSeat() {
  const ask = (/** @type {import("../../shared/requests.js").Place} */ place) => thenClose(() => askAtTheDoor(place));
  /** @param {View["watchers"][0]} it */
  const watcher = (it) => button(".chip", { key: `watcher-${it.id}`, action: () => ask({ watcher: it.id }) }, watcherBadge(it));
  openSheet(gettext("Which seat is yours?"), (view) => [
    h("p", gettext("Everyone sees that you asked, and the device that has the seat can refuse.")),
    playerButtons(peopleAt(view), ({ seat }) => ask({ seat })),
    view.watchers.length && [h("h3.accent", gettext("Watching")), h("div.pairs", view.watchers.map(watcher))],
  ]);
}

/** @param {View} view @param {import("../../shared/requests.js").OpenRequest} request */
function whoCanApprove(view, { place, name }) {
  if (!("seat" in place)) return gettext("You asked for %(name)s’s place. The host can approve it on their phone.", { name });
  if (!playerAt(view, place.seat).host) return gettext("You asked for %(name)s’s seat. The host can approve it on their phone.", { name });
  if (peopleAt(view).length > 1) return gettext("You asked for %(name)s’s seat. Anybody who was already playing can approve it on their phone.", { name });
  return gettext("You asked for %(name)s’s seat, but no other player is here to approve it.", { name });
}

const otherWayIn = () =>
  atHome
    ? gettext("The computer that runs Heist can approve it, on this table’s shared screen.")
    : gettext("If it belongs to your account, signing in gets it back at once.");

/** How the request stands, and what can be done about it. @param {View} view */
export function requestStatus(view) {
  const [mine] = ownRequests();
  const request = mine && openRequests(view).find((it) => it.path === requestPath(mine));
  const status = (/** @type {Child} */ text) => h("p#request-status.notice", { role: "status" }, text);
  if (!request) return status(state.door.requestFailed && refusedText());
  const cancel = button(".button.wide.small", { key: "cancel-request", action: cancelRequests }, gettext("Cancel the request"));
  if (request.approved) return [status([gettext("Approved. The old device has a moment to object."), " ", timer(request.at)]), cancel];
  const approve = { key: "approve-as-laptop", action: () => call("PUT", `tables/${code}/${request.path}approval/`, { token: laptopToken() }) };
  const onTheLaptop = atHome && laptopToken();
  return [
    status([whoCanApprove(view, request), " ", !onTheLaptop && otherWayIn()]),
    onTheLaptop && button(".button.primary.wide", approve, gettext("Approve on this computer")),
    cancel,
  ];
}
