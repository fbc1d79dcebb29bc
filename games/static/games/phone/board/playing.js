// A game in play: the table, this player's question, and the card under the thumb.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { mayClaim, openClaim } from "../deals/claims.js";
import { openPayment, payees } from "../deals/payments.js";
import { hand } from "../hand/hand.js";
import { card } from "../hand/peek.js";
import { button } from "../parts/controls.js";
import { promptPanel } from "../prompts/prompt.js";
import { openPrompt } from "../state.js";
import { board } from "./board.js";

/** A peek covers the table alone, so the question stays in view. @param {import("../../shared/types.js").View} view */
export function playing(view) {
  const prompt = openPrompt(view);
  return [
    h("div#table", board(view), hand(view)),
    h("p#asked.visually-hidden", { role: "status" }, prompt && prompt.text),
    h("div#prompt", { tabindex: -1 }, promptPanel(view)),
    h(
      "div#dock",
      button("#claim.button.small", { action: openClaim, enabled: mayClaim(view) }, gettext("Claim")),
      card(view),
      button("#pay.button.small", { action: openPayment, enabled: payees(view).length > 0 }, gettext("Pay")),
    ),
  ];
}
