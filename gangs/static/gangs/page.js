// Every tab of a gang's page: this browser remembers the gang, and can open its next table.

import { ApiError, call } from "../games/shared/api.js";
import { find } from "../games/shared/dom.js";
import { checkOwnership, rememberGang } from "../games/shared/gangs.js";
import { isBigScreen, openTable, playAgain } from "../games/shared/opening.js";
import { h, mount } from "../games/shared/render.js";
import { gettext } from "../games/shared/text.js";

const { gang: id = "", key = "", openTableCode } = document.body.dataset;
rememberGang({ id, key, name: find("#gang-name").textContent || "" });

const state = { refusal: "", busy: false };
const update = mount(find("#play-again"), state, ({ refusal }) => [
  h(
    "p.actions",
    h("button.button.primary", { onclick: () => go(again) }, gettext("Play again")),
    openTableCode && h("button.button", { onclick: () => go(afresh) }, gettext("Open another table")),
  ),
  openTableCode && h("p", gettext("The gang is at table %(code)s.", { code: openTableCode })),
  h("p.error", { role: "alert" }, refusal),
]);

const again = async () => playAgain(await call("GET", `gangs/${key}/`));
const afresh = () => openTable({ screen: isBigScreen(), gang: key });

/** @param {() => Promise<string>} findTable */
async function go(findTable) {
  if (state.busy) return;
  update({ busy: true, refusal: "" });
  try {
    location.assign(await findTable());
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    update({ refusal: error.message });
  } finally {
    update({ busy: false });
  }
}

update();
checkOwnership(id);
