// What only the laptop's own browser can do on the shared screen: let people back in, and change the host.

import { ApiError, call } from "../shared/api.js";
import { badge, icon } from "../shared/icons.js";
import { laptopToken } from "../shared/laptop.js";
import { h } from "../shared/render.js";
import { openRequests } from "../shared/requests.js";
import { gettext, isolated } from "../shared/text.js";
import { code, update } from "./state.js";

let choosingHost = false;
let refusal = "";

/** @param {boolean} open */
function setChoosing(open) {
  choosingHost = open;
  refusal = "";
  update();
}

/** The socket brings the view that follows. @param {string} path @param {object} [body] */
async function put(path, body) {
  try {
    await call("PUT", `tables/${code}/${path}`, { token: laptopToken(), body });
    setChoosing(false);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    refusal = error.status === 401 ? gettext("First open the address that Heist printed for this computer.") : error.message;
    update();
  }
}

const refusalLine = () => h("p.error", { role: "alert" }, refusal);

/** @param {View} view */
const heirs = ({ players }) => players.filter((it) => !it.left && !it.bot && !it.host);

/** @param {View} view */
export function hostButton(view) {
  const props = { "aria-label": gettext("Change the host"), title: gettext("Change the host"), "aria-haspopup": "dialog", onclick: () => setChoosing(true) };
  return laptopToken() && heirs(view).length && h("button#change-host.button", props, icon("host"));
}

/** @param {View} view */
function hostDialog(view) {
  const choices = heirs(view).map((it) => h("button.button", { key: it.seat, onclick: () => put("host/", { seat: it.seat }) }, badge(it)));
  return h(
    "dialog#hosts",
    { "aria-labelledby": "hosts-title", onclose: () => setChoosing(false), drawn: (dialog, isNew) => isNew && dialog.showModal() },
    h("h2#hosts-title", gettext("Change the host")),
    refusalLine(),
    h("div.heirs", choices),
    h("button.button.primary.wide", { autofocus: true, onclick: () => setChoosing(false) }, gettext("Close")),
  );
}

/** @param {View} view */
export function letPeopleIn(view) {
  if (choosingHost) return hostDialog(view);
  const waiting = laptopToken() ? openRequests(view).filter((it) => !it.approved) : [];
  const buttons = waiting.map(({ path, name }) =>
    h("button.button.primary", { key: path, onclick: () => put(`${path}approval/`) }, gettext("Let %(name)s back in", { name: isolated(name) })),
  );
  return waiting.length && h("div#let-in.on-ink", refusalLine(), buttons);
}
