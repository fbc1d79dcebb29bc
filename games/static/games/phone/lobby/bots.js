// Adding a bot of a chosen character.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { send } from "../server.js";
import { fetchHostMenu } from "./host-menu.js";

/** @param {import("../../shared/types.js").Menu["characters"][0]} bot */
function option({ character, title, description }) {
  const action = () => thenClose(() => send("POST", "bots/", { character }));
  return button(".option", { key: `bot-${character}`, action }, h("span.display", icon("bot"), title), h("small", description));
}

export async function openBots() {
  const { characters } = await fetchHostMenu();
  openSheet(gettext("Add a bot"), () => h("div.options", characters.map(option)));
}
