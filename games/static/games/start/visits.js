// The tables that this browser can go back to, and those where its account has a place.

import { ApiError, call } from "../shared/api.js";
import { find } from "../shared/dom.js";
import { forget, TONIGHT, visits } from "../shared/memory.js";
import { h, render } from "../shared/render.js";
import { gettext, isolated } from "../shared/text.js";

/** @typedef {import("../shared/memory.js").Visit} Visit */

const MOST_LISTED = 8;
const ownTables = String(find("#visits").dataset.own).split(" ").filter(Boolean);

/** @param {View} view */
function progress({ status, paused, turn }) {
  if (status === "lobby") return gettext("Not started");
  if (status === "finished") return gettext("Between games");
  return paused ? gettext("Paused in turn %(turn)s", { turn }) : gettext("Turn %(turn)s", { turn });
}

/** A seat whose token has ended, as after a new password, is still there to be taken back. @param {Visit} visit @param {View} view */
function worthListing({ seat, screen, opener, watching, at }, view) {
  if (view.status === "finished" && Date.now() - at > TONIGHT) return false;
  return screen || watching || (seat === undefined ? opener : view.players.some((player) => player.seat === seat && !player.left));
}

/** @param {[string, Visit]} visited */
async function entry([code, visit]) {
  try {
    /** @type {View} */
    const view = await call("GET", `tables/${code}/`);
    if (!ownTables.includes(code) && !worthListing(visit, view)) return null;
    const names = view.players.filter((player) => !player.left).map((player) => isolated(player.name));
    return h(
      "li",
      h(
        "a.visit.on-paper",
        { href: visit.screen && !visit.token ? `/table/${code}/` : `/play/${code}/` },
        h("span.display", { translate: "no" }, code),
        h("span", h("b", progress(view)), h("small", { translate: "no" }, names.join(", "))),
      ),
    );
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 404) forget(code);
    return null;
  }
}

export async function listVisits() {
  const elsewhere = Object.assign({}, ...ownTables.map((code) => ({ [code]: { at: Date.now() } })));
  const latestFirst = Object.entries({ ...elsewhere, ...visits() }).sort(([, one], [, other]) => other.at - one.at);
  const entries = (await Promise.all(latestFirst.slice(0, MOST_LISTED).map(entry))).filter(Boolean);
  render(find("#visits"), [h("h2", gettext("Unfinished business")), h("ul", entries)]);
  find("#visits").hidden = !entries.length;
}
