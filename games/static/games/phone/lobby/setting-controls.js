// The kinds of control that the server's menu can ask for, other than typed text.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { picture } from "../parts/pieces.js";
import { reorderableList } from "../parts/reorder.js";

/** @typedef {Menu["settings"][0]} Setting */
/**
 * `change` takes the new value, or a function that makes it from the latest one.
 * @typedef {(setting: Setting, value: any, change: (value: any) => unknown) => Child} Control
 */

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
function order({ choices }, /** @type {string[]} */ values, change) {
  const nameOf = (/** @type {string} */ value) => (choices.find((it) => it.value === value) || { title: value }).title;
  return reorderableList(values.map((value) => ({ value, name: nameOf(value) })), change);
}

/** The role cards, each tapped in or out. Null stands for all of them. @type {Control} */
function roles({ choices }, /** @type {?string[]} */ chosen, change) {
  const every = choices.map((it) => String(it.value));
  const toggled = (/** @type {string} */ role) => (/** @type {?string[]} */ latest) => {
    const next = every.filter((it) => (latest || every).includes(it) !== (it === role));
    return next.length === every.length ? null : next;
  };
  const cards = choices.map(({ title }, index) => {
    const role = every[index];
    const pressed = (chosen || every).includes(role);
    return button(
      ".role-choice",
      { key: `roles-${role}`, pressed, action: () => change(toggled(role)) },
      picture(`cards/${role}`),
      h("span", icon(pressed ? "check" : "close"), title),
    );
  });
  return h("div.role-choices", cards);
}

/** @type {Record<string, Control>} */
export const CONTROLS = { choice, switch: onOrOff, order, roles };
