// Adding somebody who has no phone of their own.

import { call } from "../../shared/api.js";
import { randomKey } from "../../shared/opening.js";
import { gettext } from "../../shared/text.js";
import { code } from "../context.js";
import { called } from "../door/visitor.js";
import { openNaming } from "../parts/naming.js";
import { askIfSamePerson } from "../parts/same-person.js";
import { state } from "../state.js";
import { addGuest } from "./seats.js";

/** One key serves for as long as the sheet is open, so that a retry gets the same seat. @param {string} name @param {string} key */
async function seatGuest(name, key) {
  const options = { token: state.token, body: { name, same_phone: true }, headers: { "Idempotency-Key": key } };
  addGuest({ name, ...(await call("POST", `tables/${code}/players/`, options)) });
}

/** A name that the table knows carries on that person's standings, so it is asked about first. @param {string} name @param {string} key */
async function giveGuestsName(name, key) {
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
