// A guest's seat and an account: the offer to keep tonight's results, the question before that happens, and its undoing.

import { ApiError, call } from "../../shared/api.js";
import { remember, visitTo } from "../../shared/memory.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code, signedIn, urls, username } from "../context.js";
import { button, menuItem, settleIfNew } from "../parts/controls.js";
import { confirmFirst } from "../parts/sheet.js";
import { state, update } from "../state.js";
import { callSignedIn } from "./session.js";

export const backHere = `?next=${encodeURIComponent(location.pathname)}`;

/** Ask whether the seat on show has an account. Only a browser that has seen a sign-in needs to know. */
export async function checkSeatsAccount() {
  const { token } = state;
  const visit = visitTo(code);
  if (!token || token !== visit.token || visit.signedIn || !(signedIn || visit.keep)) return;
  const account = await call("GET", `tables/${code}/account/`, { token }).catch(() => null);
  if (token === state.token) update({ account });
}

/** For a guest, the two ways to keep their results. @param {string} selector @param {import("../../shared/render.js").Child} why */
export function accountOffer(selector, why) {
  const link = (/** @type {string} */ url) => ({ href: `${url}${backHere}&keep=${code}` });
  const links = [h("a.button.primary.small", link(urls.signUp), gettext("Sign up")), h("a.button.small", link(urls.signIn), gettext("Sign in"))];
  if (state.token && state.token !== visitTo(code).token) return null; // the offer is for the phone's owner, not a guest on it
  return !signedIn && !(state.account && state.account.linked) && h(selector, why, h("div.side-by-side", links));
}

/** @param {string} token */
async function keep(token) {
  try {
    await callSignedIn("POST", "seats/", { body: { token } });
  } catch (error) {
    if (error instanceof ApiError && error.code === "bad_seat_token") remember(code, { former: undefined });
    throw error;
  }
  remember(code, { keep: true });
  await checkSeatsAccount();
}

/** Whoever is signed in may have borrowed this phone, so its seat is theirs only once they say so. */
export function isThatYou() {
  if (!signedIn) return null;
  const { name, former, keep: kept, declined } = visitTo(code);
  const token = state.token ? state.account && !state.account.linked && state.token : !kept && former;
  if (!token || !name || declined === username) return null;
  return h(
    "div#is-that-you.strip.on-gold",
    { drawn: settleIfNew },
    h("p", gettext("Are you %(name)s at this table? If so, your games here go into the account %(username)s.", { name, username })),
    button(".button.primary.small", { key: "keep", action: () => keep(token) }, gettext("Yes")),
    button(".button.small", { key: "decline", action: () => remember(code, { declined: username }) }, gettext("No")),
  );
}

async function undo() {
  await call("DELETE", `tables/${code}/account/`, { token: state.token });
  remember(code, { keep: undefined, declined: username });
  update({ account: { linked: false, can_undo: false } });
}

export function undoItem() {
  const warning = gettext("This seat and its games leave the account that was signed in on this phone, and are a guest’s again.");
  const ask = () => confirmFirst(gettext("Take the seat back"), warning, undo);
  return state.account && state.account.can_undo && menuItem("unlink", "lock", gettext("Take my seat out of the account"), ask);
}
