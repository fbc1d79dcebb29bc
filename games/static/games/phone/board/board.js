// The public table on a phone: the stage, everyone at it, and their bargains.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { bargains } from "./bargains.js";
import { players } from "./players.js";
import { stage } from "./stage.js";

/** @param {View} view */
export const board = (view) =>
  h("div#board.scroll", { tabindex: 0, role: "group", "aria-label": gettext("The table") }, stage(view), players(view), bargains(view));
