// Giving a name. If the table knows it as somebody's, the door asks first.

import { ApiError } from "../../shared/api.js";
import { badge } from "../../shared/icons.js";
import { remember, visitTo } from "../../shared/memory.js";
import { randomKey } from "../../shared/opening.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code, username } from "../context.js";
import { button } from "../parts/controls.js";
import { closeSheet, openSheet } from "../parts/sheet.js";
import { takeSeat } from "../seat.js";
import { state } from "../state.js";
import { cancelRequest } from "./seat-request.js";
import { callAsVisitor, called, fetchKnown, usesAccount } from "./visitor.js";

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

/** With no name, an account gets its seat back. @param {string} name */
export const joinAs = (name) =>
  orSayWhy(name, async () => {
    // The key is kept until a reply comes, so that trying again, even after a reload, gets the same seat.
    const joinKey = visitTo(code).joinKey || randomKey();
    remember(code, { joinKey });
    const seat = await callAsVisitor("POST", "players/", { body: { name }, headers: { "Idempotency-Key": joinKey } });
    cancelRequest().catch(() => {}); // one that is left standing lapses
    remember(code, { joinKey: undefined, signedIn: usesAccount(), declined: state.door.asGuest ? username : undefined });
    takeSeat(seat);
  });

/** @param {import("../../shared/types.js").KnownName} person @param {string} question */
function askFirst(person, question) {
  function somebodyElse() {
    const detail = gettext("Choose another name, so that the two of you are not mixed up.");
    state.door.refusal = new ApiError(409, { code: "name_known", detail, fields: { name: [detail] } });
    closeSheet();
  }
  openSheet(gettext("Is that you?"), () => [
    badge(person),
    h("p", question),
    button(".button.primary.wide", { key: "thats-me", action: () => joinAs(person.name) }, gettext("Yes, that’s me")),
    button(".button.wide", { key: "not-me", action: somebodyElse }, gettext("No, somebody else")),
  ]);
}

/** @param {string} name As typed. */
export const giveName = (name) =>
  orSayWhy(name, async () => {
    const { regulars, left, you } = await fetchKnown();
    const [leaver, regular] = [called(left, name), called(regulars, name)];
    if (leaver) {
      const question = gettext("%(name)s was at this table earlier. If that was you, your results carry on.", { name: leaver.name });
      askFirst(leaver, question);
    } else if (regular && !(you && you.name === regular.name)) {
      askFirst(regular, gettext("%(name)s is in this gang. If that is you, tonight counts in your standings.", { name: regular.name }));
    } else await joinAs(name);
  });
