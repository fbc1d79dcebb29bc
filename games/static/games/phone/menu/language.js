// Choosing this phone's language, and what the shared screen calls a card in its own.

import { icon } from "../../shared/icons.js";
import { chooseLanguage, language, languages } from "../../shared/language.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button, menuItem } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { state, TYPED_NAME } from "../state.js";

/** @param {string} code */
function choose(code) {
  if (state.door.typed) sessionStorage.setItem(TYPED_NAME, state.door.typed);
  chooseLanguage(code);
}

function openLanguages() {
  const choice = (/** @type {{code: string, name: string}} */ { code, name }) =>
    button(".button.wide", { key: code, lang: code, translate: "no", pressed: code === language, action: () => choose(code) }, name);
  openSheet(gettext("Language"), () => languages.map(choice));
}

export const languageItem = () => languages.length > 1 && menuItem("language", "globe", gettext("Language"), openLanguages);

/** Somebody who cannot read the door can still find the globe. */
export function languageButton() {
  const label = [icon("globe"), h("span.visually-hidden", gettext("Language")), h("span", { translate: "no" }, language)];
  return languages.length > 1 && button("#language.button.quiet", { action: openLanguages }, label);
}

/** So that a player can claim it aloud. @param {{screen_title: ?string}} role */
export function screenTitle({ screen_title }) {
  return screen_title && h("p.screen-title", gettext("On the shared screen: “%(role)s”", { role: screen_title }));
}
