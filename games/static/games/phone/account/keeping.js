// A guest's seat and an account: the offer to keep tonight's results, the question before that happens, and its undoing.

import { ApiError, call } from "../../shared/api.js";
import { remember, rememberOfSeat, visitTo } from "../../shared/memory.js";
import { h } from "../../shared/render.js";
import { callSignedIn } from "../../shared/session.js";
import { gettext } from "../../shared/text.js";
import { code, signedIn, urls, username } from "../context.js";
import { button, menuItem, settleIfNew } from "../parts/controls.js";
import { confirmFirst } from "../parts/sheet.js";
import { isShared, seatsHere } from "../sharing/seats.js";
import { state, update } from "../state.js";

export const backHere = `?next=${encodeURIComponent(location.pathname)}`;

/** The seat on show, if it is that of a guest on somebody else's phone. */
const guestOnShow = () => seatsHere().slice(1).find((it) => it.token === state.token);

/** Ask whether the seat on show has an account. Only a browser that has seen a sign-in needs to know. */
export async function checkSeatsAccount() {
  const { token } = state;
  const held = { signedIn: false, ...(guestOnShow() || visitTo(code)) };
  if (!token || held.signedIn || !(signedIn || held.keep)) return;
  const account = await call("GET", `tables/${code}/account/`, { token }).catch(() => null);
  if (token === state.token) update({ account });
}

export const statsLink = () => signedIn && h("a.link", { href: urls.profile }, gettext("See your stats"));

/** For a guest, the two ways to keep their results. */
export function accountOffer() {
  const guest = guestOnShow();
  const link = (/** @type {string} */ url) => ({ href: `${url}${backHere}&keep=${code}${guest ? `&seat=${guest.seat}` : ""}` });
  const links = [h("a.button.primary.small", link(urls.signUp), gettext("Sign up")), h("a.button.small", link(urls.signIn), gettext("Sign in"))];
  // People who share a phone can sign in one after another, unless that would end the seat of whoever is signed in.
  const free = !signedIn || (isShared() && !visitTo(code).signedIn);
  return free && !(state.account && state.account.linked) && h("div#keep.dossier.on-paper", h("h3", gettext("Keep tonight’s results")), h("div.side-by-side", links));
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
  const { name, former, keep: kept, declined, guests = [], gone = [] } = visitTo(code);
  if (!signedIn || guestOnShow() || [...guests, ...gone].some((it) => it.keep)) return null; // a guest on this phone says so as they sign in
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
  const token = String(state.token);
  await call("DELETE", `tables/${code}/account/`, { token });
  rememberOfSeat(code, token, { keep: undefined });
  remember(code, { declined: username });
  update({ account: { linked: false, can_undo: false } });
}

export function undoItem() {
  const warning = gettext("This seat and its games leave the account that was signed in on this phone, and are a guest’s again.");
  const ask = () => confirmFirst(gettext("Take the seat back"), warning, undo);
  return state.account && state.account.can_undo && menuItem("unlink", "lock", gettext("Take my seat out of the account"), ask);
}
