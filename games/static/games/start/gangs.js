// "Play again with …", for each gang that this browser knows or its account runs. At home, the laptop's own browser knows them all.

import { ApiError, call } from "../shared/api.js";
import { find } from "../shared/dom.js";
import { gangsOnServer, knownGangs, rememberGang } from "../shared/gangs.js";
import { go } from "../shared/go.js";
import { marking } from "../shared/names.js";
import { isBigScreen, playAgain } from "../shared/opening.js";
import { h, render } from "../shared/render.js";
import { gettext } from "../shared/text.js";

/** @typedef {import("../shared/gangs.js").KnownGang} KnownGang */

/** With its name as it is now, or null if its link is dead. @param {KnownGang} gang */
async function refreshed(gang) {
  try {
    const { name, open_table } = await call("GET", `gangs/${gang.key}/`);
    return { ...gang, name, open_table };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status !== 404) return gang;
    rememberGang({ id: gang.id, key: "" }); // any token stays, for when this browser is given the new link
    return null;
  }
}

/** @param {import("../shared/opening.js").GangToPlay} gang */
function whatHappens(gang) {
  const code = gang.open_table;
  if (code) return marking(gettext("Joins table %(code)s, which is open", { code }), [code]);
  return isBigScreen() ? gettext("Opens a table on this screen") : gettext("Opens a table from this phone");
}

/** @param {KnownGang} gang */
function entry(gang) {
  const { id, name, key } = gang;
  // The page may have been open since before the table was.
  const play = () => go(find("#gang-error"), async () => playAgain(await call("GET", `gangs/${key}/`)));
  return h(
    "li.gang",
    { key: id },
    h(
      "button.button.primary.way",
      { type: "button", onclick: play },
      h("b", marking(gettext("Play again with %(gang)s", { gang: name }), [name])),
      h("small", whatHappens(gang)),
    ),
    h("a.link", { href: `/gangs/${key}/` }, gettext("Standings")),
  );
}

export async function listGangs() {
  const onServer = await gangsOnServer("signedIn" in find("#gangs").dataset);
  const known = Object.values(knownGangs()).filter((it) => it.key && !onServer.some((other) => other.id === it.id));
  const gangs = await Promise.all([...onServer, ...known].map(refreshed));
  const lastUsed = (/** @type {KnownGang} */ gang) => (knownGangs()[gang.id] || gang).at || 0;
  const listed = /** @type {KnownGang[]} */ (gangs.filter(Boolean)).sort((one, other) => lastUsed(other) - lastUsed(one));
  render(find("#gangs"), [h("ul", listed.map(entry)), h("p#gang-error.error", { role: "alert" })]);
  find("#gangs").hidden = !listed.length;
}
