// Adding a bot of a chosen character.

import { mugshot } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { send } from "../server.js";
import { fetchHostMenu } from "./host-menu.js";

/** @param {Menu["characters"][0]} bot */
function option({ character, name, face, title, description }) {
  const action = () => thenClose(() => send("POST", "bots/", { character }));
  const portrait = mugshot({ name, face, mark: 0 });
  return button(".option", { key: `bot-${character}`, action }, h("span.display", portrait, name), h("small", h("b", title), ". ", description));
}

export async function openBots() {
  const { characters } = await fetchHostMenu();
  openSheet(gettext("Add a bot"), () => h("div.options", characters.map(option)));
}
