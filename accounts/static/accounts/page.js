// The account's pages. They work without this, but for keeping a guest's seats, copying a link and changing language.

import { copy } from "../games/shared/clipboard.js";
import { find } from "../games/shared/dom.js";
import { languageSelect } from "../games/shared/language.js";
import { TONIGHT, visits } from "../games/shared/memory.js";
import { render } from "../games/shared/render.js";
import { gettext } from "../games/shared/text.js";
import { askAboutSeats } from "./seats.js";

// Somebody who stepped away from a table is one tap from it.
const [tonight] = Object.entries(visits())
  .filter(([, visit]) => (visit.token || (visit.watching && visit.watching.watcher !== null)) && Date.now() - visit.at < TONIGHT)
  .sort(([, one], [, other]) => other.at - one.at);
if (tonight) Object.assign(find("#play"), { href: `/play/${tonight[0]}/`, textContent: gettext("To the table") });

const picker = document.getElementById("language");
if (picker) render(picker, languageSelect());

const seats = document.getElementById("seats");
if (seats) askAboutSeats(seats);

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-copy]"))) {
  const outcome = /** @type {HTMLElement} */ (button.nextElementSibling);
  button.addEventListener("click", () => (outcome.textContent = copy(String(button.dataset.copy))));
}

// A double tap would send a form twice, and the second reply would hide the recovery code in the first.
const RESEND_AFTER = 5000;
let sentAt = -RESEND_AFTER;
document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < RESEND_AFTER) event.preventDefault();
  else sentAt = event.timeStamp;
});

// The server does not know the reader's time zone.
/** By a time's `data-show`. @type {Record<string, Intl.DateTimeFormatOptions>} */
const FORMATS = { day: { year: "numeric", month: "short", day: "numeric" }, hour: { hour: "numeric", minute: "numeric" } };
for (const time of document.querySelectorAll("time")) {
  const format = FORMATS[String(time.dataset.show)] || { ...FORMATS.day, ...FORMATS.hour };
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, format);
}
