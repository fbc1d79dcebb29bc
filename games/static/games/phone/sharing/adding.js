// Adding somebody who has no phone of their own, or whose phone has died.

import { call } from "../../shared/api.js";
import { badge } from "../../shared/icons.js";
import { randomKey } from "../../shared/opening.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { askForGuest } from "../door/asking.js";
import { peopleAt } from "../door/seat-request.js";
import { called } from "../door/visitor.js";
import { button } from "../parts/controls.js";
import { openNaming } from "../parts/naming.js";
import { askIfSamePerson } from "../parts/same-person.js";
import { openSheet, thenClose } from "../parts/sheet.js";
import { currentView, state } from "../state.js";
import { addGuest, seatsHere } from "./seats.js";

/** One key serves for as long as the sheet is open, so that a retry gets the same seat. @param {string} name @param {string} key */
async function seatGuest(name, key) {
  const options = { token: state.token, body: { name, same_phone: true }, headers: { "Idempotency-Key": key } };
  addGuest({ name, ...(await call("POST", `tables/${code}/players/`, options)) });
}

/** @param {Player} player */
function offerToMove(player) {
  const ask = { key: "move-seat", action: () => thenClose(() => askForGuest(player)) };
  openSheet(gettext("Is that you?"), () => [
    badge(player),
    h("p", gettext("%(name)s has a seat on another device. It can move to this phone, once that is approved.", { name: player.name })),
    button(".button.primary.wide", ask, gettext("Ask for the seat")),
    button(".button.wide", { key: "not-me", action: () => openAddGuest(player.name) }, gettext("No, somebody else")),
  ]);
}

/** A name that the table knows carries on that person's standings, so it is asked about first. @param {string} name @param {string} key */
async function giveGuestsName(name, key) {
  const elsewhere = called(peopleAt(currentView()).filter(({ seat }) => !seatsHere().some((it) => it.seat === seat)), name);
  if (elsewhere) return offerToMove(elsewhere);
  const { regulars, left } = await call("GET", `tables/${code}/door/`);
  const known = called([...left, ...regulars], name);
  if (!known) return seatGuest(name, key);
  askIfSamePerson(known, () => seatGuest(name, key), () => openAddGuest(name));
}

export function openAddGuest(typed = "") {
  const key = randomKey();
  const note = gettext("They get a seat and a secret card of their own. The phone says whom to pass it to.");
  openNaming(gettext("Who shares this phone?"), typed, (name) => giveGuestsName(name, key), note);
}
