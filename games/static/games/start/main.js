// The start page: open a table, type a code, or go back to an unfinished table.

import { ApiError, call } from "../shared/api.js";
import { find, stamp } from "../shared/dom.js";
import { forget, remember, visits } from "../shared/memory.js";
import { gettext } from "../shared/text.js";

const MOST_LISTED = 8;
const field = /** @type {HTMLInputElement} */ (find("#code"));
let busy = false;

/**
 * Go to the page that `prepare` names, or show why not.
 *
 * @param {HTMLElement} refusal
 *
 * @param {() => Promise<string>} prepare
 */
async function go(refusal, prepare) {
  if (busy) return;
  busy = true;
  refusal.textContent = "";
  try {
    location.assign(await prepare());
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    refusal.textContent = error.message;
  } finally {
    busy = false;
  }
}

/** @param {boolean} screen Whether this device is the shared screen. */
async function openTable(screen) {
  const { code } = await call("POST", "tables/", { body: {} });
  remember(code, { screen });
  return screen ? `/table/${code}/` : `/play/${code}/`;
}

/** @param {string} page */
async function findTable(page) {
  const typed = field.value.replace(/[\s./\\]/g, ""); // what would change the address; the server tidies the rest
  if (!typed) throw new ApiError(400, { code: "no_code", detail: gettext("Type the table’s code.") });
  const { code } = await call("GET", `tables/${encodeURIComponent(typed)}/`);
  return `/${page}/${code}/`;
}

/** @param {string} code @param {import("../shared/memory.js").Visit} visit */
async function listIfUnfinished(code, { token, screen }) {
  const entry = stamp("visit");
  find("#visits ul").append(entry);
  try {
    /** @type {import("../shared/types.js").View} */
    const view = await call("GET", `tables/${code}/`, { token });
    if (view.status === "finished") return;
    const turn = view.paused
      ? gettext("Paused in turn %(turn)s", { turn: view.turn })
      : gettext("Turn %(turn)s", { turn: view.turn });
    find("a", entry).setAttribute("href", screen && !token ? `/table/${code}/` : `/play/${code}/`);
    find(".display", entry).textContent = code;
    find("b", entry).textContent = view.status === "lobby" ? gettext("Not started") : turn;
    find("small", entry).textContent = view.players.map((player) => player.name).join(", ");
    entry.hidden = find("#visits").hidden = false;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 401 || error.status === 404) forget(code);
  }
}

find("#on-screen").addEventListener("click", () => go(find("#open-error"), () => openTable(true)));
find("#on-phone").addEventListener("click", () => go(find("#open-error"), () => openTable(false)));
find("#watch").addEventListener("click", () => go(find("#code-error"), () => findTable("table")));
find("#enter").addEventListener("submit", (event) => {
  event.preventDefault();
  go(find("#code-error"), () => findTable("play"));
});

const latestFirst = Object.entries(visits()).sort(([, one], [, other]) => other.at - one.at);
for (const [code, visit] of latestFirst.slice(0, MOST_LISTED)) listIfUnfinished(code, visit);
