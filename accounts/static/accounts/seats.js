// On the way into an account: which of the seats that this browser held as a guest are the visitor's own?

import { remember, TONIGHT, visits } from "../games/shared/memory.js";
import { h, render } from "../games/shared/render.js";
import { gettext } from "../games/shared/text.js";

const MOST_SEATS = 20;

/** Older seats may be those of whoever had this browser before. */
function tonightsSeats() {
  return Object.entries(visits())
    .filter(([, visit]) => (visit.token || visit.former) && visit.name && !visit.signedIn && Date.now() - visit.at < TONIGHT)
    .slice(-MOST_SEATS);
}

/** A box is ticked only for somebody who came by "Keep tonight's results", or ticked it on an earlier try. @param {HTMLElement} root */
export function askAboutSeats(root) {
  const cameFrom = new URLSearchParams(location.search).get("keep");
  const sent = root.dataset.sent;
  const boxes = tonightsSeats().map(([code, { token, former, name = "" }]) => {
    const value = String(token || former);
    const checked = sent === undefined ? code === cameFrom : Boolean(visits()[code].keep);
    const question = gettext("I am %(name)s at table %(code)s: keep those games", { name, code });
    return h("label.choice", h("input", { type: "checkbox", name: "seats", value, checked, "data-code": code }), h("span", question));
  });
  render(root, boxes);
  root.hidden = !boxes.length;
  /** @type {HTMLFormElement} */ (root.closest("form")).addEventListener("submit", () => {
    for (const box of root.querySelectorAll("input")) remember(String(box.dataset.code), { keep: box.checked });
  });
}
