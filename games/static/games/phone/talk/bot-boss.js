// A bot Boss shows the team that it has in mind, and leaves time for pitches and offers.

import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { timer } from "../parts/timers.js";
import { insist, insistAs } from "../server.js";
import { seatsHere } from "../sharing/seats.js";
import { myself, playerAt, playersAt, state } from "../state.js";

/** @param {View} view */
export function teamInMind(view) {
  if (!view.pitches) return null;
  const { name } = playerAt(view, view.boss);
  if (!view.draft) return h("p", gettext("%(name)s is a bot, and cannot hear the room.", { name }));
  const members = playersAt(view, view.draft.team.filter((seat) => seat !== view.boss));
  return h("p.names.in-mind", gettext("%(name)s wants:", { name }), members.map(badge));
}

/** The time that is left, and the tap that hurries the Boss. @param {View} view */
export function timeToLobby(view) {
  const { pitches, question } = view;
  if (!pitches || !question) return null;
  const hurried = pitches.hurried.includes(myself(view).seat);
  const hurry = { key: "hurry", pressed: hurried, action: () => hurried || insist("POST", "pitches/hurry/", { question: question.id }) };
  const readers = playersAt(view, pitches.held_by).map(badge);
  return h(
    "div.countdown",
    readers.length ? h("p.names.in-mind", gettext("Waiting for"), readers) : timer(pitches.until, question.at),
    button(".button.primary.small", hurry, gettext("Fine by me")),
  );
}

/** The question for which this page has asked the Boss to wait. It is null until the page has seen a view. @type {?string} */
let held = null;
let calls = Promise.resolve();

/** The Boss waits while a sheet covers the page. This runs after each draw, and its calls keep their order. */
export function holdBotBoss() {
  const { view, sheet } = state;
  const [owner] = seatsHere();
  if (!view || !owner) return;
  const open = view.pitches && view.question ? view.question.id : "";
  // A page that was reloaded under a sheet has left its hold behind.
  if (held === null) held = view.pitches && view.pitches.held_by.includes(owner.seat) ? open : "";
  const wanted = sheet ? open : "";
  if (wanted === held) return;
  held = wanted;
  // A call that fails costs only time, since the Boss does not wait for ever.
  if (open) calls = calls.then(() => insistAs(owner.seat, wanted ? "PUT" : "DELETE", "pitches/hold/", { question: open })).catch(() => {});
}
