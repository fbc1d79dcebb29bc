// The panels for the rules that the gang's next table opens with, and for its clock.

import { call } from "../../games/shared/api.js";
import { ownTimeZone } from "../../games/shared/gangs.js";
import { h } from "../../games/shared/render.js";
import { gettext } from "../../games/shared/text.js";
import { asOwner, attempt, page, withValue } from "./state.js";

/** @typedef {import("./state.js").Gang} Gang */

/** @type {Menu["presets"]} */
let presets = [];

export async function loadPresets() {
  presets = (await call("GET", "menu/")).presets;
}

/** @param {object} settings */
async function saveRules(settings) {
  page.update({ gang: await asOwner("PATCH", "", { settings }) });
  return gettext("The rules are saved. The gang’s next table opens with them.");
}

/**
 * @param {string} label @param {string} id @param {Child} field
 * @param {(value: string) => object | Promise<object>} toSettings
 */
const ruleForm = (label, id, field, toSettings) =>
  h(
    "form.with-button",
    { onsubmit: withValue((value) => attempt(async () => saveRules(await toSettings(value)))) },
    h("label", { for: id }, label),
    field,
    h("button.button", gettext("Save")),
  );

/** @param {Gang} gang */
export function rules({ rules: lines, settings }) {
  const games = h(
    "select#preset",
    { required: true },
    h("option", { value: "" }),
    presets.map(({ title }, index) => h("option", { value: String(index) }, title)),
  );
  const target = h("input#target", { key: settings.target, value: settings.target, inputmode: "numeric", autocomplete: "off" });
  const link = h("input#rules-link", { required: true, autocomplete: "off" });
  return h(
    "section#rules.on-night.panel.stack",
    h("h2", gettext("The gang’s rules")),
    h("ul", lines.map((line) => h("li", line))),
    ruleForm(gettext("Choose a game"), "preset", games, (index) => presets[Number(index)].settings),
    ruleForm(gettext("The sum that wins"), "target", target, (sum) => ({ target: sum })),
    ruleForm(gettext("Paste a link to some rules"), "rules-link", link, (text) => call("POST", "rule-sets/", { body: { text } })),
    h("p.muted", gettext("Every other rule can be changed in a lobby. It becomes the gang’s when a game under it is finished.")),
  );
}

/** @param {Gang} gang */
export function clock({ time_zone: zone }) {
  const useOwn = async () => {
    page.update({ gang: await asOwner("PATCH", "", { time_zone: ownTimeZone() }) });
    return gettext("The clock is saved.");
  };
  return h(
    "section.on-night.panel.stack",
    h("h2", gettext("The gang’s clock")),
    h("p", gettext("The gang’s year ends at midnight in this time zone: %(zone)s.", { zone: zone || "UTC" })),
    ownTimeZone() !== (zone || "UTC") &&
      h("button.button.wide", { onclick: () => attempt(useOwn) }, gettext("Change it to %(zone)s", { zone: ownTimeZone() })),
  );
}
