// This page's language, and changing it. The choice is a cookie, so that the server draws every page in it.

import { icon } from "./icons.js";
import { h } from "./render.js";
import { gettext } from "./text.js";

const A_YEAR = 365 * 24 * 60 * 60;

export const language = document.documentElement.lang;

/** Each that Heist speaks, under its own name for itself. */
export const languages = [...document.querySelectorAll("meta[name=heist-language]")].map((meta) => ({
  code: String(meta.getAttribute("lang")),
  name: String(meta.getAttribute("content")),
}));

/** The page loads again, so that nothing of the old language is left on it. @param {string} code */
export function chooseLanguage(code, cookie = "django_language") {
  document.cookie = `${cookie}=${code}; path=/; max-age=${A_YEAR}; samesite=lax`;
  // A reload would send a refused form again.
  if (location.hash) location.reload();
  else location.replace(location.href);
}

/** For the pages that the server draws. */
export function languageSelect() {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => chooseLanguage(target.value);
  const options = languages.map(({ code, name }) => h("option", { value: code, lang: code, selected: code === language }, name));
  const select = h("select", { "aria-label": gettext("Language"), translate: "no", onchange }, options);
  return languages.length > 1 && h("span.language", icon("globe"), select);
}
