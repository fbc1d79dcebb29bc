// What the room should know at once: who is asking for a seat, or to be the host.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext, isolated } from "../shared/text.js";
import { fit } from "./fit.js";
import { nameOf } from "./pieces.js";

/** @param {View} view */
export function notices(view) {
  /** @param {string} symbol @param {string} text */
  const notice = (symbol, text) => h("li", icon(symbol), h("span", text));
  /** @param {boolean} approved */
  const asking = (approved) => view.seat_requests.filter((it) => it.approved === approved).map((it) => isolated(nameOf(view, it.seat))).join(", ");
  const { locked, status, host_request: host } = view;
  return fit(
    "div#notices",
    h(
      "ul",
      { "aria-live": "polite" },
      locked && status !== "playing" && notice("lock", gettext("Locked: nobody new can join.")),
      host && notice("host", gettext("%(name)s becomes host, unless the host refuses.", { name: nameOf(view, host.seat) })),
      asking(false) && notice("eye", gettext("%(names)s: a new device asks for the seat.", { names: asking(false) })),
      asking(true) && notice("eye", gettext("%(names)s: moving to a new device, unless the old one refuses.", { names: asking(true) })),
    ),
  );
}
