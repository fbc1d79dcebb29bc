// The panels about accounts: those that ask to be linked to a member, and the one that keeps the gang.

import { call } from "../../games/shared/api.js";
import { find } from "../../games/shared/dom.js";
import { marking } from "../../games/shared/names.js";
import { h } from "../../games/shared/render.js";
import { callSignedIn } from "../../games/shared/session.js";
import { gettext } from "../../games/shared/text.js";
import { asOwner, attempt, key, page, state } from "./state.js";

/** @type {import("../../games/shared/types.js").LinkRequests["requests"]} */
let requests = [];
const { username = "", signIn, kept } = find("#run").dataset;
let isKept = Boolean(kept);

/** @param {string} token */
export async function loadRequests(token) {
  ({ requests } = await call("GET", `gangs/${key}/link-requests/`, { token }));
}

/** @param {import("./state.js").Gang} gang */
export function linkRequests({ members }) {
  /** @param {string} method @param {number} id @param {string} done */
  const answer = (method, id, done) => () =>
    attempt(async () => {
      try {
        page.update({ gang: await asOwner(method, `link-requests/${id}/`) });
      } finally {
        await loadRequests(state.token);
      }
      return done;
    });
  const rows = requests.map(({ id, member, username }) => {
    const { name = "" } = members.find((it) => it.id === member) || {};
    return (
      name &&
      h(
        "div.stack",
        { key: id },
        h("p", marking(gettext("The account %(username)s says that it is %(name)s.", { username, name }), [username, name])),
        h(
          "p.actions",
          h("button.button.primary", { onclick: answer("PUT", id, gettext("The account is linked.")) }, gettext("Approve")),
          h("button.button", { onclick: answer("DELETE", id, gettext("The request is refused.")) }, gettext("Refuse")),
        ),
      )
    );
  });
  const warning = gettext("Ask that member before you approve. The account gets their games, and deleting it would make them anonymous.");
  return rows.some(Boolean) && h("section#link-requests.on-paper.panel.stack", h("h2", gettext("Is this them?")), h("p", warning), rows);
}

/** Taking a gang over ends the hold of whichever account had kept it. */
export const forgetKeeper = () => (isKept = false);

export function keeping() {
  const keep = async () => {
    await callSignedIn("POST", "gangs/", { body: { key, owner_token: state.token } });
    isKept = true;
  };
  const offer = username
    ? h("button.button.wide", { onclick: () => attempt(keep) }, gettext("Keep it in my account"))
    : h("a.button.wide", { href: signIn }, gettext("Sign in"));
  return h(
    "section#keeping.on-night.panel.stack",
    h("h2", gettext("Keep the gang safe")),
    isKept
      ? h("p", marking(gettext("The account %(username)s runs this gang, from any browser.", { username }), [username]))
      : [h("p", gettext("A browser can lose what it has stored. An account can run the gang from any browser.")), offer],
  );
}
