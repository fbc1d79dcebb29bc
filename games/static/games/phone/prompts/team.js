// The Boss taps names in pick order, and locks the team.

import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, gettext, ngettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { warning } from "../parts/pieces.js";
import { confirmFirst } from "../parts/sheet.js";
import { tip } from "../parts/tips.js";
import { answer } from "../server.js";
import { state } from "../state.js";
import { claimed, wordTally } from "../talk/word.js";
import { clashes, openPickOrder, openShares } from "./terms.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** @param {Plan} plan @param {import("../../shared/types.js").Prompt} prompt */
function guidance(plan, prompt) {
  const size = plan.team.length;
  const odds = prompt.odds.find((it) => it.size === size);
  if (plan.leftToGive) return gettext("$%(sum)s left to give.", { sum: plan.leftToGive });
  if (odds) {
    const chance = odds.success.toLocaleString(document.documentElement.lang, { style: "percent" });
    return gettext("A team of %(size)s: %(chance)s to pull it off", { size, chance });
  }
  if (!plan.shares && size === 1) return gettext("Tap names in the order they pick loot.");
  return ngettext("Tap at least %(count)s more name.", "Tap at least %(count)s more names.", prompt.min - size);
}

/** What the Boss gets, said on the button that makes it binding. @param {Plan} plan */
function ownTerms({ team, boss, shares }) {
  const at = team.indexOf(boss);
  if (shares) return gettext("You get $%(sum)s", { sum: shares[at] });
  if (at === 0) return gettext("You pick first");
  return at === team.length - 1 ? gettext("You pick last") : gettext("You have pick %(place)s", { place: at + 1 });
}

/** @param {Plan} plan @param {Player} player */
function chip(plan, player) {
  const { seat, cash } = player;
  const at = plan.team.indexOf(seat);
  const promised = plan.conditions.some((it) => it.seat === seat);
  const terms = plan.shares ? dollars(plan.shares[at]) : `${at + 1}${promised ? "*" : ""}`;
  const action = () => (seat === plan.boss ? plan.moveBoss() : plan.toggle(seat));
  return button(
    ".chip",
    { key: `seat-${seat}`, pressed: at >= 0, action },
    badge(player),
    h("span.tile-details", at < 0 ? dollars(cash) : h("span.place", terms), wordTally(player), claimed(player)),
  );
}

/** @param {Plan} plan */
function termsButton(plan) {
  const props = { key: "terms", enabled: plan.team.length > 1, action: () => (plan.shares ? openShares : openPickOrder)(plan) };
  if (plan.shares) return button(".button.small", props, gettext("Shares"));
  return button(".button.small", props, plan.feats.length ? gettext("Reorder or promise") : gettext("Reorder"));
}

/** @type {import("./prompt.js").Question} */
export function buildTeam(prompt, view) {
  const plan = /** @type {Plan} */ (state.plan);
  const candidates = view.players.filter((player) => prompt.options.includes(player.seat));
  const ready = plan.team.length >= prompt.min && !plan.leftToGive;
  const broken = prompt.owed.filter(({ seat, on_team }) => plan.team.includes(seat) !== on_team).map((it) => it.warning);
  const warnings = [...broken, ...clashes(plan, view)];
  const send = () => answer(prompt, plan.team, plan.terms);
  const askFirst = () => confirmFirst(gettext("Lock it anyway"), warnings.join(" "), send);
  const lock = { key: "lock", enabled: ready, action: warnings.length ? askFirst : send };
  const advice = (ready && warning(warnings[0])) || (plan.team.length === 1 && tip("boss", view)) || h("p", guidance(plan, prompt));
  return [
    h("h2", plan.total === null ? prompt.text : gettext("Who splits $%(sum)s?", { sum: plan.total })),
    h("div.pairs", candidates.map((player) => chip(plan, player))),
    h(
      "div.ask-foot",
      h("div", { role: "status" }, advice),
      h(
        "div.side-by-side",
        termsButton(plan),
        button(".button.danger.two-lines", lock, h("span", gettext("Lock the team")), h("small", ownTerms(plan))),
      ),
    ),
  ];
}
