// A set of rules travels as a link or as a file.

import { call } from "../../shared/api.js";
import { copy } from "../../shared/clipboard.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { invitations } from "../context.js";
import { attempt, button } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { insist } from "../server.js";
import { state, update } from "../state.js";
import { replaceRules } from "./replacing.js";

const MOST_BYTES = 40000; // well past what the server takes, which then says that it is too long

/** @param {import("../../shared/types.js").View} view @param {{said: string}} form */
function sharing({ settings }, form) {
  const { link } = state.book.rules;
  const url = new URL(link, invitations.length ? invitations[0].url : location.href).href;
  const rename = (/** @type {Event & {target: HTMLInputElement}} */ event) =>
    attempt(event, () => insist("PATCH", "", { settings: { name: event.target.value } }));
  return [
    h("label", { for: "rules-name" }, gettext("A name for these rules")),
    h("input#rules-name", { value: settings.name, maxlength: 40, autocomplete: "off", onchange: rename }),
    h("p#rules-link.long-link", { translate: "no" }, url),
    h(
      "div.side-by-side",
      button(".button.small", { key: "copy-link", action: () => (form.said = copy(url)) }, gettext("Copy the link")),
      h("a#rules-file.button.small", { href: link.replace("?", "file/?"), download: true }, gettext("Save as a file")),
    ),
    h("p", { role: "status" }, form.said),
  ];
}

export const openSharing = () => openSheet(gettext("Share rules"), sharing, { form: { said: "" } });

/** @param {import("../../shared/types.js").Menu} menu */
export function openLoading(menu) {
  const form = { text: "", mistake: "" };

  /** The reason stays up, since a file takes a while to mend. @param {string} text */
  async function load(text) {
    const settings = await call("POST", "rule-sets/", { body: { text } }).catch((error) => {
      form.mistake = error.fields.rules ? error.fields.rules.join(" ") : error.message;
    });
    if (settings) await thenClose(() => replaceRules(settings, menu));
  }

  async function chooseFile(/** @type {Event & {target: HTMLInputElement}} */ event) {
    const { target } = event;
    const [file] = target.files || [];
    if (file) await attempt(event, async () => load(await file.slice(0, MOST_BYTES).text()));
    target.value = ""; // so that the same file can be chosen again once it is mended
  }

  function type(/** @type {{target: HTMLTextAreaElement}} */ { target }) {
    Object.assign(form, { text: target.value, mistake: "" });
    update();
  }

  openSheet(gettext("Load rules"), () => [
    h("p#rules-mistake.error", { role: "alert" }, form.mistake),
    h("label", { for: "rules-text" }, gettext("Paste a link to some rules")),
    h("textarea#rules-text", { rows: 3, autocapitalize: "off", spellcheck: "false", oninput: type }),
    button(".button.wide", { key: "load", enabled: Boolean(form.text.trim()), action: () => load(form.text) }, gettext("Load rules")),
    h("label", { for: "rules-upload" }, gettext("Or choose a file")),
    h("input#rules-upload", { type: "file", accept: ".txt,text/plain", onchange: chooseFile }),
  ]);
}
