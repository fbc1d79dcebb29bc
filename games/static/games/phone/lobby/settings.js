// Every setting, built from the server's menu. A change is sent as soon as it is made.

import { ApiError } from "../../shared/api.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { reorderableList } from "../parts/reorder.js";
import { openSheet } from "../parts/sheet.js";
import { insist } from "../server.js";
import { update } from "../state.js";
import { fetchHostMenu } from "./host-menu.js";

/** @typedef {import("../../shared/types.js").Menu} Menu */
/** @typedef {Menu["settings"][0]} Setting */
/** @typedef {{menu: Menu, refusals: Record<string, string>}} Form */
/** @typedef {(setting: Setting, value: any, change: (value: any) => unknown) => import("../../shared/render.js").Child} Control */

/** @type {Control} */
function choice({ name, choices }, chosen, change) {
  const pills = choices.map(({ value, title }) =>
    button(".chip", { key: `${name}-${value}`, pressed: value === chosen, action: () => change(value) }, title),
  );
  return h("div.pills", pills);
}

/** @type {Control} */
function onOrOff(setting, chosen, change) {
  const choices = [
    { value: false, title: gettext("Off") },
    { value: true, title: gettext("On") },
  ];
  return choice({ ...setting, choices: /** @type {any} */ (choices) }, chosen, change);
}

/** @type {Control} */
const typed = ({ name, control, title }, value, change) =>
  h("input", {
    name,
    value: [].concat(value === null ? [] : value).join(", "),
    autocomplete: "off",
    inputmode: control === "number" ? "numeric" : "text",
    "aria-label": title,
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value),
  });

/** @type {Control} */
function order({ choices }, /** @type {string[]} */ values, change) {
  const nameOf = (/** @type {string} */ value) => (choices.find((it) => it.value === value) || { title: value }).title;
  return reorderableList(values.map((value) => ({ value, name: nameOf(value) })), change);
}

/** @type {Record<string, Control>} */
const CONTROLS = { choice, switch: onOrOff, number: typed, text: typed, order };

/** @param {Setting} setting @param {string} edition */
const existsIn = (setting, edition) => setting.editions.some((it) => it === edition);

/** @param {object} settings @param {string} name */
const valueOf = (settings, name) => /** @type {Record<string, unknown>} */ (settings)[name];

/** Settings that the new edition lacks go back to the usual, or the server would refuse it. @param {Menu} menu @param {string} edition */
function leftBehind(menu, edition) {
  const usual = menu.presets.find((preset) => preset.settings.edition === edition);
  const lacking = menu.settings.filter((setting) => !existsIn(setting, edition));
  return usual ? Object.assign({}, ...lacking.map(({ name }) => ({ [name]: valueOf(usual.settings, name) }))) : {};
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
async function change({ menu, refusals }, setting, value) {
  const changes = { [setting.name]: value };
  refusals[setting.name] = "";
  try {
    await insist("PATCH", "", { settings: { ...leftBehind(menu, changes.edition), ...changes } });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    refusals[setting.name] = reasons(menu, setting, error);
  }
  update();
}

/** @param {import("../../shared/types.js").View} view @param {Form} form */
function details({ settings }, form) {
  const field = (/** @type {Setting} */ setting) =>
    h(
      "fieldset",
      { key: setting.name, "data-setting": setting.name },
      h("legend.display", setting.title),
      h("p.helptext", setting.help),
      CONTROLS[setting.control](setting, valueOf(settings, setting.name), (value) => change(form, setting, value)),
      h("p.error", { role: "alert" }, form.refusals[setting.name]),
    );
  return h("div.settings", form.menu.settings.filter((it) => existsIn(it, settings.edition)).map(field));
}

export async function openSettings() {
  openSheet(gettext("Details"), details, { form: { menu: await fetchHostMenu(), refusals: {} } });
}
