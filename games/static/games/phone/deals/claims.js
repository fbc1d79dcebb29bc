// Posting a claim: a price if you like, then a role. The sheet offers the same to everybody, whatever their card.

import { icon, make } from "../../shared/dom.js";
import { dollars, gettext } from "../../shared/text.js";
import { box, button, pressed, redraw } from "../parts/controls.js";
import { closeSheet, drawSheet, openSheet, thenClose } from "../parts/sheet.js";
import { claimText } from "../parts/words.js";
import { book, current, insist, myself } from "../table.js";

/** @typedef {import("../../shared/types.js").View} View */

const MOST_PRICES = 10;

/** @param {Partial<import("../../shared/types.js").Claim>} claim */
export const postClaim = (claim) => insist("POST", "claims/", { ...claim, turn: current().turn });

/** A Boss's claim is about the loot, so one who has seen none has nothing to claim. @param {View} view */
export const mayClaim = (view) =>
  Boolean(view.me && view.claims_open && myself(view).dealt_in && (view.me.seat !== view.boss || view.me.loot));

/** What a player can ask for: a share if the loot is split, and otherwise a pick. @param {View} view */
function prices({ terms, players }) {
  const total = terms && terms.total;
  const most = total === null ? players.filter((player) => player.dealt_in).length : total;
  const count = Math.min(most, MOST_PRICES);
  const values = Array.from({ length: count }, (_none, at) => Math.round(((at + 1) * most) / count));
  return total === null
    ? { field: "pick", title: gettext("For which pick? (optional)"), values, label: String }
    : { field: "share", title: gettext("For what share? (optional)"), values, label: dollars };
}

function lootClaims() {
  const values = [...new Set(book.rules.loot_deck)].sort((one, other) => other - one);
  const buttons = values.map((sum) =>
    button(
      `best-${sum}`,
      "button cash",
      dollars(sum),
      thenClose(() => postClaim({ best_loot: sum })),
    ),
  );
  return [make("h3", "", gettext("“The best card is…”")), make("div", "sums", ...buttons)];
}

/** @param {View} view @param {?number} price @param {(price: ?number) => void} setPrice */
function roleClaims(view, price, setPrice) {
  const { field, title, values, label } = prices(view);
  const priceButtons = values.map((value) =>
    pressed(
      button(`price-${value}`, "chip", label(value), () => setPrice(value === price ? null : value)),
      value === price,
    ),
  );
  const roleButtons = book.rules.roles
    .filter(({ role, count }) => count && role !== "boss")
    .map(({ role, title: name }) =>
      button(
        role,
        "button primary small role",
        [icon(`role-${role}`), make("span", "", name)],
        thenClose(() => postClaim({ role, [field]: price })),
      ),
    );
  return [
    make("h3", "", title),
    make("div", "sums", ...priceButtons),
    make("h3", "", gettext("“I am the…”")),
    make("div", "pairs", ...roleButtons),
  ];
}

export function openClaim() {
  /** @type {?number} */
  let price = null;
  const setPrice = (/** @type {?number} */ chosen) => {
    price = chosen;
    drawSheet();
  };
  openSheet(gettext("Say anything"), (body, view) => {
    if (!mayClaim(view)) return closeSheet();
    const { seat, claim } = myself(view);
    return redraw(body, [price, claim, book.rules.roles], () => [
      box(
        "div",
        "claims",
        ...(seat === view.boss ? lootClaims() : roleClaims(view, price, setPrice)),
        claimText(claim) &&
          button(
            "unsay",
            "button wide small",
            gettext("Take my claim back"),
            thenClose(() => postClaim({})),
          ),
      ),
    ]);
  });
}
