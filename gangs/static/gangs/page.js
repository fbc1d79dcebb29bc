// Every tab of a gang's page: this browser remembers the gang, and can open its next table.

import { call } from "../games/shared/api.js";
import { find } from "../games/shared/dom.js";
import { checkOwnership, rememberGang } from "../games/shared/gangs.js";
import { go } from "../games/shared/go.js";
import { isBigScreen, openTable, playAgain } from "../games/shared/opening.js";
import { h, render } from "../games/shared/render.js";
import { gettext } from "../games/shared/text.js";

const { gang: id = "", key = "", openTableCode } = document.body.dataset;
rememberGang({ id, key, name: find("#gang-name").textContent || "" });

const again = async () => playAgain(await call("GET", `gangs/${key}/`));
const afresh = () => openTable({ screen: isBigScreen(), gang: key });
/** @param {() => Promise<string>} findTable */
const goTo = (findTable) => () => go(find("#play-again .error"), findTable);

render(find("#play-again"), [
  h(
    "p.actions",
    h("button.button.primary", { onclick: goTo(again) }, gettext("Play again")),
    openTableCode && h("button.button", { onclick: goTo(afresh) }, gettext("Open another table")),
  ),
  openTableCode && h("p", gettext("The gang is at table %(code)s.", { code: openTableCode })),
  h("p.error", { role: "alert" }),
]);
checkOwnership(id);
