// Adding a bot of a chosen character.

import { icon, make } from "../../shared/dom.js";
import { gettext } from "../../shared/text.js";
import { button, redraw } from "../parts/controls.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { current, send } from "../table.js";
import { hostMenu } from "./host-menu.js";

export async function openBots() {
  const { characters } = await hostMenu(current());
  const options = characters.map(({ character, title, description }) =>
    button(
      `bot-${character}`,
      "option",
      [make("span", "display", icon("bot"), title), make("small", "", description)],
      thenClose(() => send("POST", "bots/", { character })),
    ),
  );
  openSheet(gettext("Add a bot"), (body) => redraw(body, "", () => [make("div", "options", ...options)]));
}
