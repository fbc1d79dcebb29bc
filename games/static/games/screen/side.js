// The column under the code: what the room should know, the last few sentences, and who is here for a rematch.

import { badge, find, icon, make } from "../shared/dom.js";
import { gettext } from "../shared/text.js";
import { paint } from "./paint.js";
import { nameOf } from "./pieces.js";

/** @typedef {import("../shared/types.js").View} View */
/** @typedef {import("../shared/types.js").Beat} Beat */

const REMEMBERED = 5;

/** Newest first. Claims are left out: they stay beside their players, and would crowd out the rest. @type {Beat[]} */
let log = [];

/** Each as an icon's name and a sentence. @param {View} view */
function noticesOf(view) {
  const notices = [];
  if (view.locked) notices.push(["lock", gettext("Locked: nobody new can join.")]);
  if (view.host_request) {
    const name = nameOf(view, view.host_request.seat);
    notices.push(["host", gettext("%(name)s becomes host, unless the host refuses.", { name })]);
  }
  for (const approved of [false, true]) {
    const names = view.seat_requests.filter((it) => it.approved === approved).map((it) => nameOf(view, it.seat)).join(", ");
    if (names && approved) notices.push(["eye", gettext("%(names)s: moving to a new device, unless the old one refuses.", { names })]);
    else if (names) notices.push(["eye", gettext("%(names)s: a new device asks for the seat.", { names })]);
  }
  return notices;
}

/** @param {View} view */
export function drawSide(view) {
  const notices = noticesOf(view);
  paint(find("#notices ul"), notices, () => notices.map(([name, text]) => make("li", "", icon(name), make("span", "", text))));

  const newest = log.length ? log[0].n : 0;
  const told = view.story.slice(0, -1).filter((beat) => beat.n > newest && beat.event.kind !== "claim_posted");
  log = view.status === "playing" ? [...told.reverse(), ...log].slice(0, REMEMBERED) : [];
  paint(find("#log"), log.map((beat) => beat.n), () => log.map((beat) => make("li", "", beat.text)));

  const present = view.players.filter((player) => !player.left);
  paint(find("#present ul"), present.map(({ name, mark }) => [name, mark]), () => present.map((it) => make("li", "", badge(it))));
}
