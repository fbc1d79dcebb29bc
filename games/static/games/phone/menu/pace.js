// How fast the story is told, which the host can change at any time.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { fetchHostMenu } from "../lobby/host-menu.js";
import { button } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { insist } from "../server.js";

export async function openPace() {
  const [{ title, help, choices }] = (await fetchHostMenu()).settings.filter((it) => it.name === "pace");
  openSheet(title, (view) => {
    const options = choices.map(({ value: pace, title: name }) => {
      const pressed = pace === view.settings.pace;
      const props = { key: `pace-${pace}`, pressed, action: () => insist("PATCH", "", { settings: { pace } }) };
      // "instant" is for programs: nobody could read it.
      return (pressed || pace !== "instant") && button(".option", props, h("span.display", pressed && icon("check"), name));
    });
    return [h("p", help), h("div.options", options)];
  });
}
