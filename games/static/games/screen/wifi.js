// A QR code that puts a phone on the Wi-Fi that the host names. It is drawn and kept in this browser, and sent nowhere.

import { renderSVG } from "uqr";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { update } from "./state.js";

/*! This script includes uqr: copyright Project Nayuki and Anthony Fu, under the MIT licence (https://opensource.org/license/mit). */

const KEPT = "heist.wifi";
const LONGEST_NAME = 32; // bytes
const LONGEST_PASSWORD = 128; // WPA2 stops at 64, and WPA3 allows any length

/** @type {?{name: string, qr: string}} */
let network = JSON.parse(localStorage.getItem(KEPT) || "null");
const typed = { name: "", password: "" };
let mistake = "";

/** Spaces count, at the ends too. @param {string} text */
const escaped = (text) => text.replace(/[\\;,:"]/g, "\\$&");

function qrCode() {
  const { name, password } = typed;
  const text = password ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;` : `WIFI:T:nopass;S:${escaped(name)};;`;
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { ecc: "M", border: 4, pixelSize: 1 }))}`;
}

/** @param {Event} event */
function onsubmit(event) {
  event.preventDefault();
  mistake = new TextEncoder().encode(typed.name).length > LONGEST_NAME ? gettext("That is too long to be the name of a Wi-Fi network.") : "";
  if (typed.password.length > LONGEST_PASSWORD) mistake = gettext("That is too long to be a Wi-Fi password.");
  if (!mistake) {
    network = { name: typed.name, qr: qrCode() };
    localStorage.setItem(KEPT, JSON.stringify(network));
  }
  update();
}

function forget() {
  network = null;
  typed.password = "";
  localStorage.removeItem(KEPT);
  update();
}

/** @param {"name"|"password"} name @param {string} label */
function field(name, label) {
  const input = h("input", {
    value: typed[name],
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => (typed[name] = target.value),
    required: name === "name",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  return h("label", label, input);
}

export function wifi() {
  if (network) {
    return h(
      "div.wifi",
      { key: "code" },
      fit("div.lead", h("p.display", gettext("First, join the Wi-Fi"))),
      h("img", { src: network.qr, alt: gettext("QR code for the Wi-Fi %(name)s", { name: network.name }) }),
      fit("div.name", h("p", { translate: "no" }, h("bdi", network.name))),
      h("button.button", { onclick: forget }, gettext("Forget this Wi-Fi")),
    );
  }
  return h(
    "form.wifi",
    { key: "form", onsubmit },
    fit("div.lead", h("p.display", gettext("A code for your Wi-Fi"))),
    field("name", gettext("Name of the Wi-Fi or hotspot")),
    field("password", gettext("Password, if it has one")),
    fit("div.cause", h("p", { role: "alert" }, mistake)),
    h("button.button", gettext("Show the code")),
  );
}
