// Getting in: a name, and you are seated.

import { ApiError, call } from "../../shared/api.js";
import { find } from "../../shared/dom.js";
import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code, urls, username } from "../context.js";
import { attempt, button } from "../parts/controls.js";
import { picture } from "../parts/pieces.js";
import { takeSeat } from "../seat.js";
import { seated, state } from "../state.js";
import { chooseSeat, peopleAt, requestStatus } from "./seat-request.js";

/** @typedef {import("../../shared/types.js").View} View */
/**
 * @typedef {object} Door
 * @property {?number} lostSeat The seat whose token has just stopped working on this device.
 * @property {?ApiError} refusal Why the last name was not seated.
 * @property {?{seat: number, token: string}} request The seat that this device has asked for.
 * @property {boolean} requestFailed
 */

/** @type {(code: string, name: string) => Promise<{seat: number, token: string}>} */
let join = (_code, name) => call("POST", `tables/${code}/players/`, { body: { name } });

/** @param {typeof join} way */
export function joinBy(way) {
  join = way;
}

/** @param {View} view */
function news(view) {
  const { lostSeat } = state.door;
  if (seated(view).some((player) => player.seat === lostSeat)) return gettext("Your seat is no longer on this device.");
  if (lostSeat !== null) return gettext("You no longer have a seat at this table.");
  if (view.locked) return gettext("The host has locked this table.");
  return view.status === "playing" ? gettext("A game is on. You will be dealt in next turn.") : "";
}

async function giveName() {
  const field = /** @type {HTMLInputElement} */ (find("#name"));
  state.door.refusal = null;
  try {
    takeSeat(await join(code, field.value));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    state.door.refusal = error;
    field.focus();
  }
}

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  attempt(event, giveName);
}

/** @param {View} view */
export function door(view) {
  const { refusal } = state.door;
  const players = seated(view).map((player) => h("li", { key: player.seat }, badge(player)));
  return h(
    "div.scroll",
    h(
      "div.marquee.skyline.on-night",
      picture("logo", "logo"),
      h("p.banner", { translate: "no" }, gettext("Table %(code)s", { code })),
      h("ul#door-players.names", { "aria-label": gettext("Already here") }, players),
    ),
    h(
      "form#join.block",
      { onsubmit: submit },
      h("p#door-news.notice", { role: "status" }, news(view)),
      h("p#request-status.notice", { role: "status" }, requestStatus(view)),
      h("label.display", { for: "name" }, gettext("What do they call you?")),
      h("input#name", {
        value: username,
        autocomplete: "nickname",
        spellcheck: "false",
        enterkeyhint: "go",
        "aria-describedby": "name-error",
        "aria-invalid": refusal && Boolean(refusal.fields.name),
      }),
      h("p#name-error.error", { role: "alert" }, refusal && refusal.message),
      h("button.button.primary.wide", gettext("Deal me in")),
      peopleAt(view).length && button("#my-seat.link", { action: chooseSeat }, gettext("I already have a seat here")),
    ),
  );
}

export const wrongDoor = () =>
  h(
    "div.scroll",
    h("div.marquee.skyline.on-night", picture("props/handcuffs", "logo"), h("h2.banner", gettext("Wrong door"))),
    h(
      "div.block",
      h("p", gettext("No table has the code %(code)s. Check it against the host’s screen.", { code })),
      h("a.button.primary.wide", { href: urls.start }, gettext("Type another code")),
    ),
  );
