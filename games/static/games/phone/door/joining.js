// Giving a name. If the table knows it as somebody's, the door asks first.

import { ApiError } from "../../shared/api.js";
import { badge } from "../../shared/icons.js";
import { remember, visits, visitTo } from "../../shared/memory.js";
import { randomKey } from "../../shared/opening.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code, username } from "../context.js";
import { button } from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/sheet.js";
import { takeSeat } from "../seat.js";
import { currentView, state } from "../state.js";
import { takePlace } from "../watching/place.js";
import { cancelRequests } from "./asking.js";
import { callAsVisitor, called, fetchKnown, rememberName, usesAccount } from "./visitor.js";

/** Show a refusal beside the name. @param {string} name @param {() => Promise<unknown>} action */
async function orSayWhy(name, action) {
  state.door.refusal = null;
  try {
    await action();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 401) return location.reload(); // the page was made for a sign-in that has ended
    Object.assign(state.door, { refusal: error, refusedName: name });
    closeSheet();
  }
}

/** The key is kept until a reply comes, so that trying again, even after a reload, gets the same place. @param {string} path @param {object} body */
async function comeIn(path, body) {
  const joinKey = visitTo(code).joinKey || randomKey();
  remember(code, { joinKey });
  const place = await callAsVisitor("POST", path, { body, headers: { "Idempotency-Key": joinKey } });
  cancelRequests().catch(() => {}); // one that is left standing lapses
  remember(code, { joinKey: undefined, signedIn: usesAccount(), declined: state.door.asGuest ? username : undefined });
  return place;
}

/** @param {string} name @param {boolean} [wantsSeat] */
async function watch(name, wantsSeat) {
  takePlace(await comeIn("watchers/", { name, wants_seat: wantsSeat }));
  rememberName(name);
}

/** The token of this phone's last seat under this name, which shows that its guest is the same person. @param {string} name */
function earlierToken(name) {
  const latestFirst = Object.values(visits()).sort((one, other) => other.at - one.at);
  const seat = called(latestFirst.map((it) => ({ name: it.name || "", token: it.token || it.former })).filter((it) => it.token), name);
  return seat ? seat.token : "";
}

/** With no name, an account gets its seat back. At a full table, a newcomer watches and waits for a seat. @param {string} name */
export const joinAs = (name) =>
  orSayWhy(name, async () => {
    try {
      takeSeat(await comeIn("players/", { name, earlier_token: earlierToken(name) }));
    } catch (error) {
      if (!(name && error instanceof ApiError && error.code === "table_full")) throw error;
      await watch(name, true);
    }
  });

/** @param {string} name */
export const watchAs = (name) => orSayWhy(name, () => watch(name, false));

/** For an account that is watching on another device. It keeps its place in the queue. @param {string} name */
export const watchHereToo = (name) => orSayWhy(name, () => watch(name));

/** @param {import("../../shared/types.js").KnownName} person @param {string} question @param {typeof joinAs} enterAs */
function askFirst(person, question, enterAs) {
  function somebodyElse() {
    const detail = gettext("Choose another name, so that the two of you are not mixed up.");
    state.door.refusal = new ApiError(409, { code: "name_known", detail, fields: { name: [detail] } });
    closeSheet();
  }
  openSheet(gettext("Is that you?"), () => [
    badge(person),
    h("p", question),
    button(".button.primary.wide", { key: "thats-me", action: () => enterAs(person.name) }, gettext("Yes, that’s me")),
    button(".button.wide", { key: "not-me", action: somebodyElse }, gettext("No, somebody else")),
  ]);
}

/** @param {string} name As typed. */
export const giveName = (name, enterAs = joinAs) =>
  orSayWhy(name, async () => {
    const { regulars, left, you } = await fetchKnown();
    const [leaver, regular] = [called(left, name), called(regulars, name)];
    if (called(currentView().watchers, name)) await enterAs(name); // Saying "that's me" would not get them that place.
    else if (leaver) {
      const question = gettext("%(name)s was at this table earlier. If that was you, your results carry on.", { name: leaver.name });
      askFirst(leaver, question, enterAs);
    } else if (regular && !(you && you.name === regular.name)) {
      askFirst(regular, gettext("%(name)s is in this gang. If that is you, tonight counts in your standings.", { name: regular.name }), enterAs);
    } else await enterAs(name);
  });
