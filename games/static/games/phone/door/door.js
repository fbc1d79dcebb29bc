// Getting in: a name, and you are seated.

import { ApiError, call } from "../../shared/api.js";
import { badge, find, make } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { attempt, redraw, write } from "../parts/controls.js";
import { code, seated, table } from "../table.js";
import { chooseSeat, resumeRequest } from "./seat-request.js";

const form = find("#join");
const field = /** @type {HTMLInputElement} */ (find("#name"));
const refusal = find("#name-error");

/** @type {(code: string, name: string) => Promise<{seat: number, token: string}>} */
let join = (_code, name) => call("POST", `tables/${code}/players/`, { body: { name } });
/** @type {number|undefined} */
let lost;

/** @param {typeof join} way */
export function joinBy(way) {
  join = way;
}

/** This device's token has stopped working, and the door should say why. @param {number|undefined} seat */
export function lostSeat(seat) {
  lost = seat;
}

/** @param {import("../../shared/types.js").View} view */
function news(view) {
  if (seated(view).some((player) => player.seat === lost)) return gettext("Your seat is no longer on this device.");
  if (lost !== undefined) return gettext("You no longer have a seat at this table.");
  if (view.locked) return gettext("The host has locked this table.");
  return view.status === "playing" ? gettext("A game is on. You will be dealt in next turn.") : "";
}

/** @param {import("../../shared/types.js").View} view */
export function drawDoor(view) {
  const players = seated(view).map(({ name, mark }) => ({ name, mark }));
  write(find("#door-news"), news(view));
  redraw(find("#door-players"), players, () => players.map((player) => make("li", "", badge(player))));
  find("#my-seat").hidden = !seated(view).some((player) => !player.bot || player.stand_in);
  resumeRequest();
}

async function takeSeat() {
  refusal.textContent = "";
  field.removeAttribute("aria-invalid");
  try {
    table.onSeated(await join(code, field.value));
    lost = undefined;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    refusal.textContent = error.message;
    if (error.fields.name) field.setAttribute("aria-invalid", "true");
    field.focus();
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(form, takeSeat);
});
find("#my-seat").addEventListener("click", chooseSeat);
