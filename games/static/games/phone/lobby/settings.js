// Every setting, built from the server's menu. A change is sent as soon as it is made.

import { ApiError } from "../../shared/api.js";
import { find, make, stamp } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { button, pressed, redraw } from "../parts/controls.js";
import { drawSheet, openSheet } from "../parts/sheet.js";
import { current, insist } from "../table.js";
import { hostMenu } from "./host-menu.js";
import { orderedList } from "./seating.js";

/** @typedef {import("./host-menu.js").Setting} Setting */
/** @typedef {import("./host-menu.js").Menu} Menu */
/**
 * Fills `holder` with a control, and returns what shows a value in it.
 *
 * @typedef {(holder: HTMLElement, setting: Setting, change: (value: any) => Promise<void>)
 *   => (value: any) => void} Control
 */

/** @type {Control} */
function choice(holder, { name, choices }, change) {
  holder.className = "pills";
  return (chosen) =>
    redraw(holder, [chosen], () =>
      choices.map(({ value, title }) =>
        pressed(
          button(`${name}-${value}`, "chip", title, () => change(value)),
          value === chosen,
        ),
      ),
    );
}

/** @type {Control} */
function typed(holder, { name, control, title }, change) {
  const field = Object.assign(document.createElement("input"), { name, autocomplete: "off" });
  field.inputMode = control === "number" ? "numeric" : "text";
  field.setAttribute("aria-label", title);
  field.addEventListener("change", () => change(field.value));
  holder.append(field);
  let shown = "";
  return (value) => {
    const text = [].concat(value === null ? [] : value).join(", ");
    if (text !== shown) field.value = shown = text;
  };
}

/** @type {Record<Setting["control"], Control>} */
const CONTROLS = {
  choice,
  number: typed,
  text: typed,
  switch(holder, setting, change) {
    const choices = [
      { value: false, title: gettext("Off") },
      { value: true, title: gettext("On") },
    ];
    return choice(holder, { ...setting, choices }, change);
  },
  order(holder, { choices }, change) {
    const items = (/** @type {any[]} */ order) =>
      order.map((value) => ({ value, name: (choices.find((it) => it.value === value) || { title: value }).title }));
    return (order) => redraw(holder, order, () => [orderedList(items(order), change)]);
  },
};

/**
 * Settings that the new edition lacks go back to the usual, or the server would refuse it.
 *
 * @param {Menu} menu
 *
 * @param {string} edition
 */
function leftBehind(menu, edition) {
  const usual = menu.presets.find((preset) => preset.settings.edition === edition);
  const lacking = menu.settings.filter((setting) => !setting.editions.includes(edition));
  return usual ? Object.assign({}, ...lacking.map(({ name }) => ({ [name]: usual.settings[name] }))) : {};
}

/**
 * A clash may be laid at another setting's door, and the server's own sentence names that as the API does.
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

/** @param {Menu} menu @param {Setting} setting */
function row(menu, setting) {
  const element = stamp("setting");
  const refusal = find(".error", element);
  element.dataset.setting = setting.name;
  find("legend", element).textContent = setting.title;
  find(".helptext", element).textContent = setting.help;

  /** @param {any} value */
  async function change(value) {
    const changes = { [setting.name]: value };
    refusal.textContent = "";
    try {
      await insist("PATCH", "", { settings: { ...leftBehind(menu, changes.edition), ...changes } });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      refusal.textContent = reasons(menu, setting, error);
    }
    drawSheet();
  }

  return { setting, element, show: CONTROLS[setting.control](find("div", element), setting, change) };
}

export async function openSettings() {
  const menu = await hostMenu(current());
  const rows = menu.settings.map((setting) => row(menu, setting));
  openSheet(gettext("Details"), (body, { settings }) => {
    redraw(body, "", () => [make("div", "settings", ...rows.map(({ element }) => element))]);
    for (const { setting, element, show } of rows) {
      element.hidden = !setting.editions.includes(settings.edition);
      show(settings[setting.name]);
    }
  });
}
