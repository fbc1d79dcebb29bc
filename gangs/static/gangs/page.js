// Every tab of a gang's page: this browser remembers the gang, and can open its next table.

import { ApiError, call } from "../games/shared/api.js";
import { find } from "../games/shared/dom.js";
import { rememberGang } from "../games/shared/gangs.js";
import { playAgain } from "../games/shared/opening.js";
import { h, mount } from "../games/shared/render.js";
import { gettext } from "../games/shared/text.js";

const { gang: id = "", key = "" } = document.body.dataset;
rememberGang({ id, key, name: find("#gang-name").textContent || "" });

const state = { refusal: "", busy: false };
const update = mount(find("#play-again"), state, ({ refusal }) => [
  h("button.button.primary", { onclick: play }, gettext("Play again")),
  h("p.error", { role: "alert" }, refusal),
]);

async function play() {
  if (state.busy) return;
  update({ busy: true, refusal: "" });
  try {
    location.assign(await playAgain(await call("GET", `gangs/${key}/`)));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    update({ refusal: error.message });
  } finally {
    update({ busy: false });
  }
}

update();
