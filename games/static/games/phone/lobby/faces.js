// Changing the face that a player was given.

import { peoplesFaces } from "../../shared/faces.js";
import { mugshot } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button, menuItem } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { insist } from "../server.js";
import { myself, seated } from "../state.js";

/** @param {View} view */
function choices(view) {
  const me = myself(view);
  const choice = (/** @type {[string, string]} */ [face, name]) => {
    const enabled = !seated(view).some((it) => it.face === face && it !== me);
    const action = () => thenClose(() => insist("PATCH", `players/${me.seat}/`, { face }));
    return button(".face", { key: face, "aria-label": name, pressed: face === me.face, enabled, action }, mugshot({ ...me, face }));
  };
  return h("div.faces", { "data-mark": me.mark, "data-one-tap": true }, Object.entries(peoplesFaces()).map(choice));
}

const openFaces = () => openSheet(gettext("Change face"), choices);

/** @param {View} view */
export const faceButton = (view) =>
  button("#my-face.button.small", { action: openFaces, "data-mark": myself(view).mark }, mugshot(myself(view)), h("span", gettext("Change face")));

export const faceItem = () => menuItem("face", "eye", gettext("Change face"), openFaces);
