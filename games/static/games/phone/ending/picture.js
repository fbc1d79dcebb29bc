// The picture of the result, to save or to send to the group's chat.

import { ApiError } from "../../shared/api.js";
import { resultPicture } from "../../shared/poster.js";
import { h } from "../../shared/render.js";
import { gettext, isolated } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { currentView, playersAt } from "../state.js";

const FILE_NAME = "heist.png";

/** Its art comes from the server. */
function offline() {
  throw new ApiError(0, { code: "unreachable", detail: gettext("No reply from the server. Check the Wi-Fi.") });
}

/** Browsers share files only over https. Elsewhere a long press on the picture does it. @param {Blob} png */
function sendButton(png) {
  const files = [new File([png], FILE_NAME, { type: png.type })];
  const action = () => navigator.share({ files }).catch(() => {}); // it rejects when the player cancels
  return navigator.canShare && navigator.canShare({ files }) && button(".button.primary", { key: "send", action }, gettext("Send"));
}

export async function openPicture() {
  const view = currentView();
  const canvas = /** @type {HTMLCanvasElement} */ (await resultPicture(view).catch(offline));
  const png = await new Promise((done) => canvas.toBlob(done));
  const src = canvas.toDataURL();
  const names = playersAt(view, view.winners).map(({ name }) => isolated(name)).join(", ");
  openSheet(gettext("The result"), () => [
    h("img#result-picture", { src, alt: gettext("A poster of the result. Won by: %(names)s", { names }) }),
    h("p.helptext", gettext("Press and hold the picture to save it or send it. It has no code or link in it.")),
    h("div.side-by-side", h("a.button", { href: src, download: FILE_NAME }, gettext("Save")), sendButton(png)),
  ]);
}
