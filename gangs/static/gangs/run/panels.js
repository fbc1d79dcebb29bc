// The panels for the gang as a whole: its name, its link, handing it on, and its data.

import { copy } from "../../games/shared/clipboard.js";
import { find } from "../../games/shared/dom.js";
import { forgetGang, rememberGang } from "../../games/shared/gangs.js";
import { h } from "../../games/shared/render.js";
import { gettext } from "../../games/shared/text.js";
import { askFirst, asOwner, attempt, id, page, withValue } from "./state.js";

/** @param {string} url @param {string} qr @param {string} label */
function shareable(url, qr, label) {
  const copyIt = () => page.update({ refusal: "", done: copy(url) });
  return [
    h("img.qr", { src: qr, alt: label }),
    h("p.link", { translate: "no" }, url),
    h("button.button.wide", { onclick: copyIt }, gettext("Copy")),
  ];
}

/** @param {string} current */
export function naming(current) {
  /** @param {string} name */
  const rename = async (name) => {
    const gang = await asOwner("PATCH", "", { name });
    rememberGang({ id, name: gang.name });
    find("#gang-name").textContent = gang.name;
    page.update({ gang });
    return gettext("The name is saved.");
  };
  return h(
    "form.on-night.panel.with-button",
    { onsubmit: withValue((name) => attempt(() => rename(name))) },
    h("label", { for: "name" }, gettext("The gang’s name")),
    h("input#name", { value: current, autocomplete: "off" }),
    h("button.button", gettext("Rename")),
  );
}

/** @param {import("../../games/shared/types.js").GangLinks} links */
export function sharing(links) {
  const replace = () =>
    askFirst(
      gettext("The old link will stop working on every other device. Members get the new one when they next finish a game with you."),
      gettext("Replace the link"),
      async () => {
        const { key } = await asOwner("POST", "key/");
        rememberGang({ id, key });
        location.replace(`/gangs/${key}/run/`);
      },
    );
  return h(
    "section.on-night.panel.stack",
    h("h2", gettext("The link")),
    h("p", gettext("Anybody with this link can see the gang’s games and open its tables.")),
    shareable(links.link, links.link_qr, gettext("The gang’s link, as a QR code")),
    h("button.button.wide", { onclick: replace }, gettext("Replace the link")),
    h(
      "details",
      h("summary", gettext("Hand the gang on")),
      h(
        "div.stack",
        h("p", gettext("Show this only to whoever is to run the gang. When they accept, it stops working, and they take over.")),
        shareable(links.handover, links.handover_qr, gettext("The link that hands the gang on, as a QR code")),
      ),
    ),
  );
}

async function download() {
  const file = new Blob([JSON.stringify(await asOwner("GET", "export/"))], { type: "application/json" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "gang.json" }).click();
}

export function leave() {
  forgetGang(id);
  location.replace("/");
}

/** @param {string} name */
export function data(name) {
  const remove = () =>
    askFirst(
      gettext("%(name)s will be deleted for everybody, with its standings and records. This cannot be undone.", { name }),
      gettext("Delete the gang"),
      () => asOwner("DELETE", "").then(leave),
    );
  return h(
    "section.on-night.panel.stack",
    h("h2", gettext("The gang’s data")),
    h("button.button.wide", { onclick: () => attempt(download) }, gettext("Download it all")),
    h("button.button.danger.wide", { onclick: remove }, gettext("Delete the gang")),
  );
}
