// The table's gang: how it stands, in the lobby and after a game, and the offer to make one once a game has ended.

import { ApiError, call } from "../../shared/api.js";
import { knownGangs, rememberGang } from "../../shared/gangs.js";
import { badge } from "../../shared/icons.js";
import { randomKey } from "../../shared/opening.js";
import { h } from "../../shared/render.js";
import { pageOf } from "../../shared/table-gang.js";
import { gettext, ngettext } from "../../shared/text.js";
import { code } from "../context.js";
import { button } from "../parts/controls.js";
import { openNaming } from "../parts/naming.js";
import { myself, state } from "../state.js";

/** @typedef {import("../../shared/types.js").TableGang} TableGang */

const MOST_ROWS = 5;
const retryKey = randomKey();
/** Set from the tap until the owner's token is stored, so that a lost reply can be asked for again. */
let unanswered = false;

/** @param {string} name */
async function make(name) {
  unanswered = true;
  const options = { token: state.token, body: { name }, headers: { "Idempotency-Key": retryKey } };
  try {
    const { id, key, owner_token: token } = await call("POST", `tables/${code}/gang/`, options);
    rememberGang({ id, key, token, name });
    unanswered = false;
  } catch (error) {
    unanswered = error instanceof ApiError && error.temporary;
    throw error;
  }
}

/** The gang starts with a name that is nobody's, since a person's would outlast their account. */
function offer() {
  const weekday = new Date().toLocaleDateString(document.documentElement.lang, { weekday: "long" });
  const name = gettext("The %(weekday)s Gang", { weekday });
  return h(
    "div.dossier.on-paper",
    h("h3", gettext("Meeting again?")),
    h("p", gettext("A gang keeps your names, rules and standings from night to night. Nobody needs an account.")),
    button("#make-gang.button.primary.small", { action: () => make(name) }, gettext("Make us a gang")),
  );
}

/** @param {TableGang} gang */
function renameButton({ id, name: current }) {
  const { key, token } = knownGangs()[id] || { key: "", token: "" };
  const save = (/** @type {string} */ name) => call("PATCH", `gangs/${key}/`, { token, body: { name } });
  const action = () => openNaming(gettext("Name the gang"), current, save);
  return key && token && button("#rename-gang.button.small", { action }, gettext("Rename"));
}

/** A name with its wins. @param {{name: string, mark: number, wins: number}} row */
export const standing = (row) => h("li.standing", badge(row), h("span.display", ngettext("%(count)s win", "%(count)s wins", row.wins)));

/** @param {TableGang} gang */
function summary(gang) {
  const page = pageOf(gang);
  const leaders = gang.members.filter((it) => it.games).slice(0, MOST_ROWS);
  return h(
    "div.dossier.on-paper",
    h("h3.gang-name", h("bdi", { translate: "no" }, gang.name)),
    gang.news.map((sentence) => h("p.news", sentence)),
    leaders.length ? h("ol.rows", leaders.map(standing)) : h("p", gettext("Every game at this table counts for the gang.")),
    gang.other_rules && h("p#gang-rules", gettext("This table’s rules become the gang’s once a game under them is finished.")),
    page
      ? h("div.side-by-side", h("a#gang-page.button.small", { href: page }, gettext("The gang’s page")), renameButton(gang))
      : h("p.muted", gettext("You get the gang’s page once you have finished a game with somebody who has it.")),
  );
}

/** @param {View} view */
export function gangPanel(view) {
  const offered = myself(view).host && view.status === "finished" && (!view.gang || unanswered);
  return (offered || state.gang) && h("div#gang.block", offered ? offer() : state.gang && summary(state.gang));
}
