// The two buttons beside the card.

import { find } from "../../shared/dom.js";
import { enabled, onTap } from "../parts/controls.js";
import { mayClaim, openClaim } from "./claims.js";
import { openPayment } from "./payments.js";

const claim = onTap(find("#claim"), openClaim);
const pay = onTap(find("#pay"), openPayment);

/** @param {import("../../shared/types.js").View} view */
export function drawDeals(view) {
  enabled(claim, mayClaim(view));
  enabled(pay, Boolean(view.me && view.me.payees.length));
}
