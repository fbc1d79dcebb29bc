// Choosing the language of the shared screen and its narrator. A phone's page in the same browser keeps its own.

import { icon } from "../shared/icons.js";
import { chooseLanguage, language, languages } from "../shared/language.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { state, update } from "./state.js";

const COOKIE = "heist_screen_language";

export function languageButton() {
  const props = { "aria-label": gettext("Language"), "aria-haspopup": "dialog", onclick: () => update({ choosingLanguage: true, guideOpen: false }) };
  return languages.length > 1 && h("button.button.languages", props, icon("globe"));
}

export function languageDialog() {
  if (!state.choosingLanguage) return null;
  const close = () => update({ choosingLanguage: false });
  const choices = languages.map(({ code, name }) => {
    const onclick = code === language ? close : () => chooseLanguage(code, COOKIE);
    return h("button.button.wide", { lang: code, translate: "no", "aria-pressed": code === language, onclick }, name);
  });
  const props = { "aria-label": gettext("Language"), onclose: close };
  return h("dialog#languages", { ...props, drawn: (dialog, isNew) => isNew && dialog.showModal() }, choices);
}
