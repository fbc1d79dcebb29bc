// The phone. Views from the server and taps change state.js, and page.js draws that state.

import { keepSprite } from "../shared/sprite.js";
import { resumeRequest } from "./door/seat-request.js";
import { page } from "./page.js";
import { rememberedToken, showSeat } from "./seat.js";
import { startDrawing, state, update } from "./state.js";

startDrawing(page);
keepSprite().then(() => {
  showSeat(rememberedToken());
  resumeRequest();
});

window.addEventListener("resize", () => update()); // some parts measure the room that they have

// Another tab of this browser has taken a seat here.
window.addEventListener("storage", () => {
  const token = rememberedToken();
  if (token && token !== state.token) showSeat(token);
});
