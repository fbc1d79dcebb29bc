// What a new moment at the table changes on this phone, besides the view itself.

import { stayAwake } from "../shared/awake.js";
import { remember, rememberOfSeat } from "../shared/memory.js";
import { followGang } from "../shared/table-gang.js";
import { gettext } from "../shared/text.js";
import { code } from "./context.js";
import { followDoor, rememberName } from "./door/visitor.js";
import { fetchGameLength, fetchStandings } from "./ending/ending.js";
import { handAt } from "./hand/hand.js";
import { isChallenged } from "./menu/requests.js";
import { announce, announceTable } from "./parts/announcer.js";
import { cue } from "./parts/cue.js";
import { closeSheet } from "./parts/sheet.js";
import { stopTips } from "./parts/tips.js";
import { reportPage } from "./prompts/countdown.js";
import { newCut } from "./prompts/cut.js";
import { offersOrders, ordersOnOffer, ordersQuestion } from "./prompts/orders.js";
import { Plan } from "./prompts/plan.js";
import { rememberedToken, showSeat } from "./seat.js";
import { nextToShow, notePeek } from "./sharing/hand-over.js";
import { isShared, seatsHere } from "./sharing/seats.js";
import { myself, openPrompt, sceneOf, state, update } from "./state.js";
import { offersToAnswer } from "./talk/offers.js";
import { followWatcher } from "./watching/place.js";

/** The prompt of which this player has been told. A scene may interrupt it, and it is not told again after that. */
let cuedPrompt = "";
/** The same, for offers. @type {Set<string>} */
const cuedOffers = new Set();

/** @param {Frame} frame @param {View} latest */
export function follow(frame, latest) {
  const { view, beat, building = false, asides } = frame;
  const before = state.view;
  const next = nextToShow(view, before);
  if (next !== undefined) return showSeat(next);
  update({ view, beat, building, asides, hand: handAt(frame, latest, state.hand) });
  if (sceneOf(view) !== "door") state.book.follow(view);
  stayAwake(sceneOf(view) === "door" ? null : view);
  if (sceneOf(view) === "playing") notePeek(view);
  if (sceneOf(view) !== sceneOf(before)) enterScene(view);
  // A phone that was put down open must not show the next card.
  if (before && before.turn !== view.turn) update({ peek: state.peek === "tapped" ? null : state.peek, changingClaim: false });
  if (sceneOf(view) === "finished" && !state.standings) fetchStandings();
  if (sceneOf(view) === "finished" && !state.gameLength) fetchGameLength();
  if (view.me) reportPage();
  if (!ordersOnOffer().length) update({ changingOrder: false, orderNews: "" });
  if (!["door", "lobby"].includes(String(sceneOf(view)))) announceTable(view);
  followPrompt(view, latest);
  followOffers(view);
  followName(view, before);
  if (!isShared() && state.watcher === null) followDoor(view);
  followWatcher(view);
  if (view.me) followGang(view, state.token, (gang) => update({ gang }));

  const { sheet } = state;
  // There are only seconds in which to refuse a request, so no sheet may hide it.
  const challenged = isChallenged(view) && !(before && isChallenged(before));
  if (sheet && (challenged || !sheet.applies(view))) closeSheet();
}

/** @param {View} view */
function enterScene(view) {
  closeSheet();
  update({ peek: null, standings: null, gameLength: "" });
  if (view.me) remember(code, view.game ? { game: view.game } : {}); // a game that was paused last week is one of tonight's
  if (view.me && view.winners.length) stopTips();
}

/** The door offers it next time, and a sign-in asks by it. @param {View} view @param {?View} before */
function followName(view, before) {
  const name = view.me && myself(view).name;
  if (!name || !state.token || (before && before.me && myself(before).name === name)) return;
  if (seatsHere().some((it) => it.token === state.token)) rememberOfSeat(code, state.token, { name });
  if (state.token === rememberedToken()) rememberName(name);
}

/** Half-made choices last as long as their question, through a pause or a scene. @param {View} view @param {View} latest */
function followPrompt(view, latest) {
  const prompt = openPrompt(view);
  if (!openPrompt(latest)) cuedPrompt = "";
  if (!prompt) return;
  if (prompt.kind === "team") {
    if (!state.plan || state.plan.question !== prompt.id) state.plan = new Plan(view, prompt.id);
    state.plan.keepOnly(prompt.options);
  }
  if (prompt.kind === "cut" && (!state.cut || state.cut.question !== prompt.id)) state.cut = newCut(prompt);
  if (cuedPrompt === prompt.id) return;
  cuedPrompt = prompt.id;
  update({ changingOrder: false, orderNews: "" }); // a question comes first
  announce(gettext("Your move. %(question)s", { question: offersOrders(prompt) ? ordersQuestion() : prompt.text }));
  cue();
}

/** @param {View} view */
function followOffers(view) {
  const fresh = offersToAnswer(view).map(({ id }) => `${view.game} ${id}`).filter((it) => !cuedOffers.has(it));
  for (const offer of fresh) cuedOffers.add(offer);
  if (fresh.length) cue();
}
