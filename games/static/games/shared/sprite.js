// Chromium asks the server again whenever a new `<use>` names an outside file, so icons come late, or never when offline.

import { STATIC } from "./static.js";

const FILE = `${STATIC}heist/art/emblems.svg`;
const PREFIX = "emblem-"; // keeps the symbols' ids apart from the page's

let inPage = false;

/** @param {string} id */
export function symbolUrl(id) {
  return inPage ? `#${PREFIX}${id}` : `${FILE}#${id}`;
}

/** Copy the symbols into the page, for every icon that is made from then on. */
export async function keepSprite() {
  const reply = await fetch(FILE).catch(() => null);
  if (!reply || !reply.ok) return;
  const sprite = new DOMParser().parseFromString(await reply.text(), "image/svg+xml").documentElement;
  for (const symbol of sprite.children) symbol.id = PREFIX + symbol.id;
  sprite.setAttribute("hidden", "");
  document.body.append(sprite);
  inPage = true;
}
