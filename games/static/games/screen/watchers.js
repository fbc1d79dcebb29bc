// Who is in the room without a seat.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext, isolated } from "../shared/text.js";
import { fit } from "./fit.js";

/** @param {View} view */
export function watchers(view) {
  /** @param {boolean} wantsSeat */
  const namesOf = (wantsSeat) => view.watchers.filter((it) => it.wants_seat === wantsSeat).map((it) => isolated(it.name)).join(", ");
  const [waiting, watching] = [namesOf(true), namesOf(false)];
  const lines = [
    waiting && h("li", icon("clock"), " ", gettext("Waiting for a seat: %(names)s", { names: waiting })),
    watching && h("li", icon("eye"), " ", gettext("Watching: %(names)s", { names: watching })),
  ];
  return view.watchers.length && fit("div#watchers", h("ul", lines));
}
