// The settings tab: running the gang, for a browser that holds its token, and taking it over.

import { ApiError, call } from "../../games/shared/api.js";
import { find } from "../../games/shared/dom.js";
import { gangsOnServer, knownGangs, rememberGang } from "../../games/shared/gangs.js";
import { marking } from "../../games/shared/names.js";
import { h, mount } from "../../games/shared/render.js";
import { gettext } from "../../games/shared/text.js";
import { forgetKeeper, keeping, linkRequests, loadRequests } from "./accounts.js";
import { loadNights, moving } from "./moving.js";
import { data, leave, naming, sharing } from "./panels.js";
import { roster } from "./roster.js";
import { clock, loadPresets, rules } from "./rules.js";
import { attempt, id, key, page, state } from "./state.js";

/** The gang's links, if this token runs it. @param {string} token */
async function linksFor(token) {
  try {
    return await call("GET", `gangs/${key}/links/`, { token });
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  }
}

async function load() {
  const gang = await call("GET", `gangs/${key}/`);
  const mine = [knownGangs()[id], ...(await gangsOnServer(Boolean(find("#run").dataset.username)))].filter((it) => it && it.id === id);
  for (const { token } of mine) {
    const links = token && (await linksFor(token));
    if (links) return Promise.all([loadPresets(), loadNights(), loadRequests(token)]).then(() => page.update({ gang, links, token }));
  }
  page.update({ gang, links: null });
}

async function takeOver() {
  const token = state.offered;
  if (!(await linksFor(token))) {
    dropOffer();
    throw new ApiError(401, { code: "bad_token", detail: gettext("That link has been used. Ask for a new one.") });
  }
  rememberGang({ id, token: (await call("POST", `gangs/${key}/owner-token/`, { token })).owner_token });
  dropOffer();
  forgetKeeper();
  await load();
  return gettext("You run the gang, from this browser.");
}

function dropOffer() {
  history.replaceState(null, "", location.pathname);
  page.update({ offered: "" });
}

const offer = () =>
  h(
    "section.on-paper.panel.stack.narrow",
    h("h2", gettext("Take over the gang?")),
    h("p", gettext("You will run it from this browser, in place of whoever gave you this link.")),
    h("button.button.primary.wide", { onclick: () => attempt(takeOver) }, gettext("Take over")),
    h("button.button.wide", { onclick: dropOffer }, gettext("Cancel")),
  );

const forMembers = () =>
  h(
    "section.on-night.panel.stack.narrow",
    h("h2", gettext("Somebody else runs this gang")),
    h("p", gettext("It is run from the browser that made it, or that it was handed on to, or from an account that has kept it. At home, the laptop’s own browser can run it too.")),
    h("button.button.wide", { onclick: leave }, gettext("Forget it on this device")),
  );

/** @param {import("./state.js").Question} question @param {import("./state.js").Gang} gang */
function confirmation({ text, yes, act }, { name, members }) {
  const close = () => page.update({ question: null });
  /** @param {HTMLDialogElement} dialog @param {boolean} isNew */
  const drawn = (dialog, isNew) => isNew && dialog.showModal();
  return h(
    "dialog.stack",
    { drawn, onclose: close, "aria-labelledby": "question" },
    h("p#question", marking(text, [name, ...members.map((member) => member.name)])),
    h(
      "p.actions",
      h("button.button", { onclick: close }, gettext("Cancel")),
      h("button.button.danger", { onclick: () => attempt(act) }, yes),
    ),
  );
}

page.update = mount(find("#run"), state, ({ gang, links, offered, question, refusal, done }) => {
  const running =
    gang &&
    links &&
    h(
      "div.cards.wide",
      h("div.stack", linkRequests(gang), roster(gang.members), moving(gang), rules(gang)),
      h("div.stack", naming(gang.name), sharing(links), keeping(), clock(gang), data(gang.name)),
    );
  return [
    h("p.error", { role: "alert" }, refusal),
    h("p.notice", { role: "status" }, done),
    h("div", offered ? offer() : running || (gang && forMembers())),
    question && gang && confirmation(question, gang),
  ];
});
state.offered = location.hash.slice(1);
window.addEventListener("hashchange", () => page.update({ offered: location.hash.slice(1) }));
attempt(load);
