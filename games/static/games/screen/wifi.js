// A QR code that puts a phone on the Wi-Fi that the host names. Only this browser keeps it.

import { ApiError, call } from "../shared/api.js";
import { h } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { update } from "./state.js";

const KEPT = "heist.wifi";

/** @type {?{name: string, qr: string}} */
let network = JSON.parse(localStorage.getItem(KEPT) || "null");
const typed = { name: "", password: "" };
/** @type {?ApiError} */
let refusal = null;

/** @param {Event} event */
async function onsubmit(event) {
  event.preventDefault();
  refusal = null;
  try {
    const { qr } = await call("POST", "wifi-codes/", { body: typed });
    network = { name: typed.name.trim(), qr };
    localStorage.setItem(KEPT, JSON.stringify(network));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    refusal = error;
  }
  update();
}

function forget() {
  network = null;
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
    "aria-invalid": Boolean(refusal && refusal.fields[name]),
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
  const [cause] = refusal ? Object.values(refusal.fields) : [];
  return h(
    "form.wifi",
    { key: "form", onsubmit },
    fit("div.lead", h("p.display", gettext("A code for your Wi-Fi"))),
    field("name", gettext("Name of the Wi-Fi or hotspot")),
    field("password", gettext("Password, if it has one")),
    fit("div.cause", h("p", { role: "alert" }, cause ? cause[0] : refusal && refusal.message)),
    h("button.button", gettext("Show the code")),
  );
}
