// A game in play: the table, this player's question, and the card under the thumb.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { hand, readAloudButton } from "../hand/hand.js";
import { card } from "../hand/peek.js";
import { button } from "../parts/controls.js";
import { promptPanel } from "../prompts/prompt.js";
import { myself } from "../state.js";
import { openPartners, partners } from "../talk/bargain-sheet.js";
import { isPitching } from "../talk/claims.js";
import { offersToAnswer } from "../talk/offers.js";
import { talk } from "../talk/talk.js";
import { board } from "./board.js";

/**
 * A peek covers the table alone, so the question stays in view. On a small phone the table makes way for the question,
 * except for the long lists of names and roles while the team forms, which scroll.
 * @param {View} view
 */
export function playing(view) {
  const looks = { forming: isPitching(view), standoff: view.standoff, boss: myself(view).seat === view.boss, "has-offer": offersToAnswer(view).length };
  return [
    h("div#table", { class: looks }, board(view), talk(view), hand(view)),
    h("div#prompt", { tabindex: -1 }, promptPanel(view)),
    h(
      "div#dock",
      readAloudButton(view),
      card(view),
      button("#bargain.button.small", { action: openPartners, enabled: partners(view).length > 0 }, gettext("Bargain or pay")),
    ),
  ];
}
