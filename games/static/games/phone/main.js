// The phone. Views from the server and taps change state.js, and page.js draws that state.

import { keepSprite } from "../shared/sprite.js";
import { resumeRequests } from "./door/asking.js";
import { follow } from "./follow.js";
import { page } from "./page.js";
import { reportPresence } from "./presence.js";
import { onEachMoment, rememberedToken, showFirstSeat } from "./seat.js";
import { isShared } from "./sharing/seats.js";
import { startDrawing, state, update } from "./state.js";
import { rememberedWatcher } from "./watching/remembered.js";

startDrawing(page);
onEachMoment(follow);
keepSprite().then(() => {
  showFirstSeat();
  resumeRequests();
  reportPresence();
});

window.addEventListener("resize", () => update()); // some parts measure the room that they have

// Another tab of this browser has taken a seat here, or started or stopped watching.
window.addEventListener("storage", () => {
  const token = rememberedToken();
  if (token ? token !== state.token && !isShared() : !state.token && rememberedWatcher() !== state.watcher) showFirstSeat();
});
