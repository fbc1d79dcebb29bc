// A set of rules travels as a link or as a file.

import { call } from "../../shared/api.js";
import { copy } from "../../shared/clipboard.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { invitations } from "../context.js";
import { attempt, button, complain } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { insist } from "../server.js";
import { currentView, state, update } from "../state.js";
import { replaceRules } from "./replacing.js";

const MOST_BYTES = 40000; // well past what the server takes

/** @typedef {{name: ?string, said: string, failed: boolean}} Sharing `name` is null until one is typed. */

/** @param {Sharing} form */
async function saveName({ name }) {
  if (name !== null && name !== currentView().settings.name) await insist("PATCH", "", { settings: { name } });
}

/** A name that cannot be saved keeps the sheet open once, with the reason. @param {Sharing} form */
async function mayClose(form) {
  if (form.failed) return true;
  await saveName(form).catch((error) => {
    form.failed = true;
    complain(error.message);
  });
  return !form.failed;
}

/** @param {View} view @param {Sharing} form */
function sharing({ settings }, form) {
  const name = form.name === null ? settings.name : form.name;
  // The link has the name as it is typed, so that it can be copied before the server has heard of it.
  const query = state.book.rules.link.replace(/^.*?\?(name=[^&]*&)?/, name ? `?name=${encodeURIComponent(name)}&` : "?");
  const url = new URL(`/rules/${query}`, invitations.length ? invitations[0].url : location.href).href;
  const field = {
    value: name,
    maxlength: 40,
    autocomplete: "off",
    oninput(/** @type {{target: HTMLInputElement}} */ { target }) {
      form.name = target.value;
      update();
    },
    onchange: (/** @type {Event} */ event) => attempt(event, () => saveName(form)),
  };
  return [
    h("label", { for: "rules-name" }, gettext("A name for these rules")),
    h("input#rules-name", field),
    h("p#rules-link.long-link", { translate: "no" }, url),
    h(
      "div.side-by-side",
      button(".button.small", { key: "copy-link", action: () => (form.said = copy(url)) }, gettext("Copy the link")),
      h("a#rules-file.button.small", { href: `/rules/file/${query}`, download: true }, gettext("Save as a file")),
    ),
    h("p", { role: "status" }, form.said),
  ];
}

export function openSharing() {
  /** @type {Sharing} */
  const form = { name: null, said: "", failed: false };
  openSheet(gettext("Share rules"), sharing, { form, mayClose });
}

/** @param {Menu} menu */
export function openLoading(menu) {
  const form = { text: "", mistake: "" };

  /** The reason stays up, since a file takes a while to mend. @param {string} text */
  async function load(text) {
    const settings = await call("POST", "rule-sets/", { body: { text } }).catch((error) => {
      const reason = error.fields.rules ? error.fields.rules.join(" ") : error.message;
      form.mistake = error.code === "too_large" ? gettext("That is not a rules file.") : reason;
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
