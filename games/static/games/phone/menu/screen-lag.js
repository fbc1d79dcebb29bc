// Measuring how far a cast picture is behind. The shared screen flashes, and the host taps on seeing it.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { lagOf } from "../../shared/timeline.js";
import { button } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { insist, send } from "../server.js";

/** @typedef {{flashing: boolean, missed: boolean}} Measuring */

/** @param {number} seconds */
const setLag = (seconds) => insist("PUT", "screen-lag/", { seconds });

/** @param {View} view @param {Measuring} form */
function measuring(view, form) {
  function tap() {
    const seconds = lagOf(view.screen_flash);
    Object.assign(form, { flashing: false, missed: seconds === null });
    return seconds === null || setLag(seconds);
  }
  return [
    h("p", gettext("Watch the shared screen, and tap as soon as it flashes.")),
    button(".button.primary.huge.wide", { key: "saw-flash", action: tap }, gettext("It flashed!")),
  ];
}

/** @param {View} view @param {Measuring} form */
function resting({ screen_lag: lag }, form) {
  async function flash() {
    await send("POST", "screen-lag/flash/");
    form.flashing = true;
  }
  async function reset() {
    await setLag(0);
    form.missed = false;
  }
  const seconds = lag.toLocaleString(document.documentElement.lang);
  const inForce = lag ? gettext("Phones stay %(seconds)s s behind, in step with the picture.", { seconds }) : gettext("Phones allow for no delay.");
  return [
    h("p", gettext("A picture that is cast or shared in a call runs late. Measure the delay, so that no phone spoils it.")),
    h("p#lag-in-force", { role: "status" }, h("b", form.missed ? gettext("That tap was too early or too late. Measure again.") : inForce)),
    button(".button.primary.wide", { key: "flash", action: flash }, gettext("Measure the delay")),
    lag > 0 && button(".button.wide.small", { key: "no-lag", action: reset }, gettext("No delay")),
  ];
}

export function openScreenLag() {
  const form = { flashing: false, missed: false };
  openSheet(gettext("TV delay"), (view) => (form.flashing ? measuring : resting)(view, form));
}
