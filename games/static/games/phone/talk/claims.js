// Claims: a role in one tap and then perhaps a price, or the Boss's word on the loot.
// Everybody is offered the same, whatever their card.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { quoted } from "../../shared/terms.js";
import { dollars, gettext } from "../../shared/text.js";
import { button, settleIfNew } from "../parts/controls.js";
import { tip } from "../parts/tips.js";
import { insist } from "../server.js";
import { currentView, myself, state, update } from "../state.js";

/** @typedef {import("../../shared/types.js").Claim} Claim */

const MOST_PRICES = 10;

/** An empty claim takes the last one back. @param {Partial<Claim>} claim */
async function say(claim) {
  await insist("POST", "claims/", { ...claim, turn: currentView().turn });
  update({ changingClaim: false });
}

/** Whether the Boss is choosing a team, and this player has a say. @param {View} view */
export const isPitching = (view) =>
  Boolean(view.me && view.question && view.question.kind === "team" && !view.paused && myself(view).dealt_in && !myself(view).stand_in);

/** What a player can ask for: a share if the loot is split, and otherwise a pick. @param {View} view */
function prices({ terms, players }) {
  const total = terms && terms.total;
  if (total === null) {
    const picks = players.filter((player) => player.dealt_in).map((_player, at) => at + 1);
    const values = picks.slice(terms && terms.boss_first ? 1 : 0);
    return { field: /** @type {const} */ ("pick"), title: gettext("For which pick? (optional)"), values, label: String };
  }
  const count = Math.min(total, MOST_PRICES);
  const values = Array.from({ length: count }, (_none, at) => Math.round(((at + 1) * total) / count));
  return { field: /** @type {const} */ ("share"), title: gettext("For what share? (optional)"), values, label: dollars };
}

/** @param {string} title @param {Child} buttons */
const figures = (title, buttons) => h("div", { role: "group", "aria-label": title }, h("p", title), h("div.figures", buttons));

/** A Boss who has seen no loot has nothing to claim. A second tap takes the claim back. @param {View} view */
export function lootClaims(view) {
  if (!isPitching(view) || !view.me || view.me.seat !== view.boss || !view.me.loot) return null;
  const { claim } = myself(view);
  const values = [...new Set(state.book.rules.loot_deck)].sort((one, other) => other - one);
  const buttons = values.map((sum) => {
    const pressed = Boolean(claim && claim.best_loot === sum);
    return button(".button.small.cash", { key: `best-${sum}`, pressed, action: () => say(pressed ? {} : { best_loot: sum }) }, dollars(sum));
  });
  return h("div#loot-claims", { "data-one-tap": true, drawn: settleIfNew }, figures(gettext("“The best card is…”"), buttons));
}

/** Another role keeps the price. @param {View} view @param {?Claim} claim */
function chooseRole(view, claim) {
  const price = claim && { pick: claim.pick, share: claim.share };
  const option = (/** @type {import("../../shared/types.js").RoleText} */ { role, title, screen_title, pitch }) =>
    button(
      ".option.pitch",
      { key: role, pressed: Boolean(claim && claim.role === role), action: () => say({ role, ...price }) },
      h("span.display", icon(`role-${role}`), title),
      screen_title && h("small.screen-title", quoted(screen_title)),
      h("small", pitch),
    );
  const roles = state.book.rules.roles.filter(({ role, count }) => count && role !== "boss");
  return [
    h("h2", gettext("“I am the…”")),
    tip("pitch", view),
    h("div.pairs", roles.map(option)),
    claim && button(".button.wide.small", { key: "unsay", action: () => say({}) }, gettext("Take my claim back")),
  ];
}

/** @param {View} view @param {Claim} claim */
function choosePrice(view, claim) {
  const { field, title, values, label } = prices(view);
  const buttons = values.map((value) => {
    const pressed = value === claim[field];
    const action = () => say({ role: claim.role, [field]: pressed ? null : value });
    return button(".chip", { key: `price-${value}`, pressed, action }, label(value));
  });
  const change = { key: "change-claim", action: () => update({ changingClaim: true }) };
  return [
    h("div.row", h("h2", quoted(state.book.title(claim.role))), button(".button.small", change, gettext("Change"))),
    tip("bargain", view),
    figures(title, buttons),
  ];
}

/** The main panel while the team forms. @param {View} view @returns {import("../prompts/prompt.js").Panel} */
export function pitch(view) {
  const { claim } = myself(view);
  const standing = claim && claim.role ? claim : null;
  if (standing && !state.changingClaim) return { kind: "price", content: choosePrice(view, standing) };
  return { kind: "pitch", content: chooseRole(view, standing) };
}
