// The start page: play again with a gang, go back to a table, type a code, or open a new table.

import { ApiError, call } from "../shared/api.js";
import { followArrow } from "../shared/arrows.js";
import { find } from "../shared/dom.js";
import { go } from "../shared/go.js";
import { languageSelect } from "../shared/language.js";
import { keepLaptopToken } from "../shared/laptop.js";
import { openTable } from "../shared/opening.js";
import { render } from "../shared/render.js";
import { gettext } from "../shared/text.js";
import { listGangs } from "./gangs.js";
import { listVisits } from "./visits.js";

const field = /** @type {HTMLInputElement} */ (find("#code"));

/** @param {string} page */
async function findTable(page) {
  const [, gang] = /\/gangs\/([-\w]+)/.exec(field.value) || [];
  if (gang) return `/gangs/${gang}/`;
  const [rules] = /\/rules\/\?\S*/.exec(field.value) || [];
  if (rules) return rules;
  const [, inLink] = /\/(?:play|table)\/([^/?#\s]+)/i.exec(field.value) || [];
  const typed = (inLink || field.value).replace(/[\s./\\]/g, ""); // what would change the address; the server tidies the rest
  if (!typed) throw new ApiError(400, { code: "no_code", detail: gettext("Type the table’s code.") });
  const { code } = await call("GET", `tables/${encodeURIComponent(typed)}/`);
  return `/${page}/${code}/`;
}

find("#on-screen").addEventListener("click", () => go(find("#open-error"), () => openTable({ screen: true })));
find("#on-phone").addEventListener("click", () => go(find("#open-error"), () => openTable({ screen: false })));
find("#watch").addEventListener("click", () => go(find("#code-error"), () => findTable("table")));
find("#enter").addEventListener("submit", (event) => {
  event.preventDefault();
  go(find("#code-error"), () => findTable("play"));
});

document.addEventListener("keydown", followArrow);
window.addEventListener("hashchange", () => keepLaptopToken() && listGangs());

keepLaptopToken();
listGangs();
listVisits();
render(find("#language"), languageSelect());
