// "That's my seat": a new device asks for a seat, and waits for the table's answer.

import { ApiError, call } from "../../shared/api.js";
import { badge, find, make } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { button, redraw } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { timer } from "../parts/timers.js";
import { code, current, playerAt, seated, table } from "../table.js";

// In the tab's own storage, so that a request outlives a reload.
const KEY = `heist.request.${code}`;
const ASK_EVERY = 1000;
const status = find("#request-status");
let nextCheck = 0;

/** @param {number} seat */
const route = (seat) => `tables/${code}/players/${seat}/request/`;

export function chooseSeat() {
  openSheet(gettext("Which seat is yours?"), (body, view) => {
    const people = seated(view).filter((player) => !player.bot || player.stand_in);
    redraw(
      body,
      people.map((player) => player.seat),
      () => [
        make("p", "", gettext("Everyone sees that you asked, and somebody at the table must approve.")),
        make(
          "div",
          "pairs",
          ...people.map((it) =>
            button(
              `seat-${it.seat}`,
              "chip",
              badge(it),
              thenClose(() => ask(it.seat)),
            ),
          ),
        ),
      ],
    );
  });
}

/** @param {number} seat */
async function ask(seat) {
  sessionStorage.setItem(KEY, JSON.stringify(await call("POST", route(seat))));
  resumeRequest();
}

/** @param {string} outcome */
function finish(outcome) {
  sessionStorage.removeItem(KEY);
  redraw(status, outcome, () => [outcome]);
}

/** @param {number} seat */
function drawWait(seat) {
  const request = current().seat_requests.find((it) => it.seat === seat);
  if (!request) return;
  const { name, host } = playerAt(current(), seat);
  redraw(status, request, () => {
    if (request.approved) return [gettext("Approved. The old device has a moment to object."), " ", timer(request.at)];
    const text = host
      ? gettext("You asked for %(name)s’s seat. Any other player can approve it on their phone.", { name })
      : gettext("You asked for %(name)s’s seat. The host can approve it on their phone.", { name });
    return [text];
  });
}

/** Follow this tab's request, if it has one. */
export async function resumeRequest() {
  clearTimeout(nextCheck);
  const stored = sessionStorage.getItem(KEY);
  if (!stored) return;
  const asked = JSON.parse(stored);
  drawWait(asked.seat);
  nextCheck = setTimeout(resumeRequest, ASK_EVERY);
  try {
    const { granted } = await call("GET", route(asked.seat), { token: asked.token });
    if (!granted || !sessionStorage.getItem(KEY)) return;
    finish("");
    table.onSeated(asked);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 401 || error.status === 404)
      finish(gettext("Your request was refused, or nobody answered it."));
  }
}
