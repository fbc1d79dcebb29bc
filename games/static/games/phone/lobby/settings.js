// Every setting, built from the server's menu. A change is sent as soon as it is made, and typed text is never lost.

import { ApiError } from "../../shared/api.js";
import { remember, visitTo } from "../../shared/memory.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { button } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { insist } from "../server.js";
import { currentView, update } from "../state.js";
import { fetchHostMenu } from "./host-menu.js";
import { CONTROLS } from "./setting-controls.js";

/** @typedef {Menu["settings"][0]} Setting */
/** @typedef {Record<string, any>} Values */
/**
 * @typedef {object} Form
 * @property {Menu} menu
 * @property {Record<string, string>} typed Text that the server has yet to accept.
 * @property {Record<string, string>} refusals
 * @property {Promise<void>} sending Changes go one at a time, so that each builds on the last.
 * @property {number} attempts How often the host has tried to close it on a refusal.
 */

/** @param {Setting} setting @param {string} edition */
const existsIn = (setting, edition) => setting.editions.some((it) => it === edition);

/** @param {Values} values @param {Setting[]} settings @returns {Values} */
const only = (values, settings) => Object.assign({}, ...settings.map(({ name }) => name in values && { [name]: values[name] }));

/**
 * The server refuses settings that the edition lacks. So they are shelved, and come back with their edition.
 * @param {Menu} menu @param {Values} settings @param {string} edition
 */
function switchTo({ settings: all, usual }, settings, edition) {
  const lost = all.filter((it) => !existsIn(it, edition) && existsIn(it, settings.edition));
  const gained = all.filter((it) => existsIn(it, edition) && !existsIn(it, settings.edition));
  const shelved = visitTo(code).shelved || {};
  remember(code, { shelved: { ...shelved, ...only(settings, lost) } });
  return { ...only(usual, lost), ...only(shelved, gained), edition };
}

/**
 * The server may blame a clash on the other setting, so that one's title goes before its reason.
 * @param {Menu} menu @param {Setting} changed @param {ApiError} error
 */
function reasons(menu, changed, { fields, message }) {
  const sentences = menu.settings
    .filter(({ name }) => fields[name])
    .map(({ name, title }) => {
      const reason = fields[name].join(" ");
      return name === changed.name ? reason : gettext("%(setting)s: %(reason)s", { setting: title, reason });
    });
  return sentences.join(" ") || message;
}

/** @param {Form} form @param {Setting} setting @param {any} value */
async function save(form, setting, value) {
  const settings = /** @type {Values} */ (currentView().settings);
  const { name } = setting;
  const chosen = typeof value === "function" ? value(settings[name]) : value;
  const changes = name === "edition" ? switchTo(form.menu, settings, chosen) : { [name]: chosen };
  try {
    await insist("PATCH", "", { settings: changes });
    if (form.typed[name] === chosen) delete form.typed[name];
    // A tap that was refused may have clashed with the setting that has just changed. Typed text keeps its refusal.
    for (const other of Object.keys(form.refusals)) if (other === name || !(other in form.typed)) delete form.refusals[other];
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    form.refusals[name] = reasons(form.menu, setting, error);
  }
  update();
}

/** @param {Form} form @param {Setting} setting @param {any} value */
function change(form, setting, value) {
  form.sending = form.sending.then(() => save(form, setting, value));
  return form.sending;
}

/** The typed settings that are on show. @param {Form} form */
const unsaved = ({ menu, typed }) => menu.settings.filter((it) => it.name in typed && existsIn(it, currentView().settings.edition));

/** Whatever was tapped or typed is sent first. If that fails, the sheet stays open on the reason. @param {Form} form */
async function mayClose(form) {
  const seen = { ...form.refusals };
  await form.sending;
  if (unsaved(form).some(({ name }) => !form.refusals[name]) || form.attempts) {
    await Promise.all(unsaved(form).map((setting) => change(form, setting, form.typed[setting.name])));
  }
  form.attempts++;
  return !unsaved(form).length && Object.keys(form.refusals).every((name) => name in seen);
}

/** @param {Form} form @param {Setting} setting @param {any} value */
function textField(form, setting, value) {
  const { name, control, title } = setting;
  const type = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    form.typed[name] = target.value;
    delete form.refusals[name];
    update();
  };
  return h("input", {
    name,
    value: name in form.typed ? form.typed[name] : [].concat(value === null ? [] : value).join(", "),
    autocomplete: "off",
    inputmode: control === "number" ? "numeric" : "text",
    "aria-label": title,
    "aria-invalid": Boolean(form.refusals[name]),
    oninput: type,
    onchange: () => name in form.typed && change(form, setting, form.typed[name]),
  });
}

/** It is drawn afresh, and so scrolled to, at each attempt to close. @param {Form} form @param {Setting} setting */
function refusal(form, { name }) {
  const reason = form.refusals[name];
  const reveal = (/** @type {Element} */ it, /** @type {boolean} */ isNew) => isNew && it.scrollIntoView({ block: "nearest" });
  const giveUp = () => [form.typed, form.refusals].forEach((it) => delete it[name]);
  return (
    reason &&
    h(
      "div.refusal",
      { key: `${form.attempts} ${reason}`, drawn: reveal },
      h("p.error", { role: "alert" }, reason),
      name in form.typed && button(".button.small", { key: `keep-${name}`, action: giveUp }, gettext("Leave it as it was")),
    )
  );
}

/** @param {View} view @param {Form} form */
function details(view, form) {
  const settings = /** @type {Values} */ (view.settings);
  const control = (/** @type {Setting} */ it) =>
    it.control in CONTROLS ? CONTROLS[it.control](it, settings[it.name], (value) => change(form, it, value)) : textField(form, it, settings[it.name]);
  const field = (/** @type {Setting} */ setting) =>
    h(
      "fieldset",
      { key: setting.name, "data-setting": setting.name },
      h("legend.display", setting.title),
      h("p.helptext", setting.help),
      control(setting),
      refusal(form, setting),
    );
  // A sum is offered only while its card is in play.
  const matters = (/** @type {Setting} */ it) => existsIn(it, settings.edition) && (!it.role || !settings.roles || settings.roles.includes(it.role) || it.name in form.typed);
  return h("div.settings", form.menu.settings.filter(matters).map(field));
}

export async function openSettings() {
  /** @type {Form} */
  const form = { menu: await fetchHostMenu(), typed: {}, refusals: {}, sending: Promise.resolve(), attempts: 0 };
  openSheet(gettext("Details"), details, { form, mayClose });
}
