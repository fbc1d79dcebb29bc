// Posting a claim: a price if you like, then a role. The sheet offers the same to everybody, whatever their card.

import { quoted } from "../../shared/deals.js";
import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { dollars, gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { claimText } from "../parts/pieces.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { insist } from "../server.js";
import { currentView, myself, state } from "../state.js";

/** @typedef {import("../../shared/types.js").View} View */
/** @typedef {import("../../shared/types.js").Claim} Claim */

const MOST_PRICES = 10;

/** @param {Partial<Claim>} claim */
export const postClaim = (claim) => insist("POST", "claims/", { ...claim, turn: currentView().turn });

/** @param {Partial<Claim>} claim */
const say = (claim) => () => thenClose(() => postClaim(claim));

/** A Boss's claim is about the loot, so one who has seen none has nothing to claim. @param {View} view */
export const mayClaim = (view) =>
  Boolean(view.me && view.claims_open && myself(view).dealt_in && (view.me.seat !== view.boss || view.me.loot));

/** What a player can ask for: a share if the loot is split, and otherwise a pick. @param {View} view */
function prices({ terms, players }) {
  const total = terms && terms.total;
  if (total === null) {
    const picks = players.filter((player) => player.dealt_in).map((_player, at) => at + 1);
    const values = picks.slice(terms && terms.boss_first ? 1 : 0);
    return { field: "pick", title: gettext("For which pick? (optional)"), values, label: String };
  }
  const count = Math.min(total, MOST_PRICES);
  const values = Array.from({ length: count }, (_none, at) => Math.round(((at + 1) * total) / count));
  return { field: "share", title: gettext("For what share? (optional)"), values, label: dollars };
}

/** @param {?Claim} claim */
function lootClaims(claim) {
  const values = [...new Set(state.book.rules.loot_deck)].sort((one, other) => other - one);
  const option = (/** @type {number} */ sum) =>
    button(
      ".button.cash",
      { key: `best-${sum}`, pressed: Boolean(claim && claim.best_loot === sum), action: say({ best_loot: sum }) },
      dollars(sum),
    );
  return [h("h3", gettext("“The best card is…”")), h("div.sums", values.map(option))];
}

/** @param {View} view @param {{price: ?number}} form */
function roleClaims(view, form) {
  const { field, title, values, label } = prices(view);
  const { claim } = myself(view);
  const claimed = claim && claim.role;

  /** A claim that already stands takes its new price at once. @param {number} value */
  async function choosePrice(value) {
    const price = value === form.price ? null : value;
    if (claimed) await postClaim({ role: claimed, [field]: price });
    form.price = price;
  }

  const priceButtons = values.map((value) =>
    button(".chip", { key: `price-${value}`, pressed: value === form.price, action: () => choosePrice(value) }, label(value)),
  );
  const roleButtons = state.book.rules.roles
    .filter(({ role, count }) => count && role !== "boss")
    .map(({ role, title: name, screen_title }) =>
      button(
        ".button.primary.small.role",
        { key: role, pressed: role === claimed, action: say({ role, [field]: form.price }) },
        icon(`role-${role}`),
        h("span", name, screen_title && h("small.screen-title", quoted(screen_title))),
      ),
    );
  return [h("h3", title), h("div.sums", priceButtons), h("h3", gettext("“I am the…”")), h("div.pairs", roleButtons)];
}

/** @param {View} view @param {{price: ?number}} form */
function claimSheet(view, form) {
  const { seat, claim } = myself(view);
  return h(
    "div.claims",
    { "data-one-tap": true },
    seat === view.boss ? lootClaims(claim) : roleClaims(view, form),
    claimText(claim) && button(".button.wide.small", { key: "unsay", action: say({}) }, gettext("Take my claim back")),
  );
}

export function openClaim() {
  const { claim } = myself(currentView());
  const price = claim && (claim.pick === null ? claim.share : claim.pick);
  openSheet(gettext("Say anything"), claimSheet, { form: { price }, applies: mayClaim });
}
