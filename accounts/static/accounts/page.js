// The account's pages. They work without this, except that a guest's seats would not be kept.

import { tonightsTokens } from "./seat.js";

const seats = /** @type {?HTMLInputElement} */ (document.querySelector("[name=seats]"));
if (seats && seats.form) {
  seats.form.addEventListener("submit", () => (seats.value = tonightsTokens().join(" ")));
}

// A double tap would send a form twice, and the second reply would hide the recovery code in the first.
const RESEND_AFTER = 5000;
let sentAt = -RESEND_AFTER;
document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < RESEND_AFTER) event.preventDefault();
  else sentAt = event.timeStamp;
});

// The server does not know the reader's time zone.
const when = new Intl.DateTimeFormat(document.documentElement.lang, {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "numeric",
});
for (const time of document.querySelectorAll("time")) time.textContent = when.format(new Date(time.dateTime));
