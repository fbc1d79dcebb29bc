// The roster, for whoever runs the gang: rename, merge, unlink and remove.

import { badge } from "../../games/shared/icons.js";
import { h } from "../../games/shared/render.js";
import { gettext, ngettext } from "../../games/shared/text.js";
import { askFirst, asOwner, attempt, page, withValue } from "./state.js";

/** @typedef {import("../../games/shared/types.js").GangMember} Member */

/** @param {string} method @param {Member} member @param {string} path @param {object} [body] */
async function change(method, member, path, body) {
  page.update({ gang: await asOwner(method, `members/${member.id}/${path}`, body) });
  return gettext("The roster is saved.");
}

/** @param {Member} member */
function renaming(member) {
  const id = `name-${member.id}`;
  return h(
    "form.with-button",
    { onsubmit: withValue((name) => attempt(() => change("PATCH", member, "", { name }))) },
    h("label", { for: id }, gettext("Name")),
    h("input", { id, value: member.name, autocomplete: "off" }),
    h("button.button", gettext("Rename")),
  );
}

/** @param {Member} member @param {Member[]} others */
function merging(member, others) {
  const id = `merge-${member.id}`;
  /** @param {string} chosen */
  const merge = (chosen) => {
    const into = others.find((other) => String(other.id) === chosen);
    if (!into) return;
    const names = { name: member.name, other: into.name };
    askFirst(
      gettext("The games of %(name)s will count for %(other)s, and %(name)s will leave the roster. This cannot be undone.", names),
      gettext("Merge"),
      () => change("POST", member, "merge/", { into: into.id }),
    );
  };
  return h(
    "form.with-button",
    { onsubmit: withValue(merge) },
    h("label", { for: id }, gettext("The same person as")),
    h(
      "select",
      { id, required: true },
      h("option", { value: "" }),
      others.map((other) => h("option", { key: other.id, value: other.id, translate: "no" }, other.name)),
    ),
    h("button.button", gettext("Merge")),
  );
}

/** @param {Member} member */
function leaving(member) {
  const { name } = member;
  const unlink = () =>
    askFirst(
      gettext("The account that is linked to %(name)s will give back the games that the link brought it.", { name }),
      gettext("Unlink"),
      () => change("DELETE", member, "account/"),
    );
  const remove = () =>
    askFirst(
      gettext("%(name)s will leave the standings, the records and the grudges. This cannot be undone.", { name }),
      gettext("Remove"),
      () => change("DELETE", member, ""),
    );
  return h(
    "p.actions",
    member.linked && h("button.button", { onclick: unlink }, gettext("Unlink their account")),
    h("button.button.danger", { onclick: remove }, gettext("Remove")),
  );
}

/** @param {Member[]} members */
export function roster(members) {
  const byName = [...members].sort((one, other) => one.name.localeCompare(other.name));
  const rows = byName.map((member) => {
    const others = byName.filter((other) => other !== member && !other.former);
    return h(
      "details",
      { key: member.id },
      h(
        "summary",
        badge(member),
        h("small", ngettext("%(count)s game", "%(count)s games", member.games), member.linked && h("b", gettext("Account linked"))),
      ),
      h("div.stack", !member.former && [renaming(member), others.length && merging(member, others)], leaving(member)),
    );
  });
  return h("section.on-paper.panel.stack.roster", h("h2", gettext("The roster")), h("div", rows));
}
