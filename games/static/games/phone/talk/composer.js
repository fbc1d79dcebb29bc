// Putting together any bargain that the rules allow: one thing from each side.

import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { button } from "../parts/controls.js";
import { openSheet } from "../parts/sheet.js";
import { playerAt, state, update } from "../state.js";
import { mayBargain, notNow, propose, worded } from "./bargains.js";

/** What has been chosen or typed for one side. @typedef {{kind: string, amount: string, seat: string}} Side */
/** @typedef {{by: number, to: number, give: Side, get: Side}} Form */

const MOST = 999;

/** Closing the sheet loses nothing: it opens for the same two players as it was left. @type {?Form} */
let last = null;

/**
 * What one side may give, and what it gives as the form stands. Until something is chosen, it is money for a favour.
 * @param {View} view @param {Form} form @param {"give"|"get"} side
 */
function choices(view, form, side) {
  const { may_give } = playerAt(view, side === "give" ? form.by : form.to);
  const kinds = state.book.rules.pledges.filter(({ kind }) => may_give.includes(kind));
  const usual = kinds.find((it) => it.give.includes("{amount}") === (side === "give")) || kinds[0];
  const chosen = kinds.find(({ kind }) => kind === form[side].kind) || usual;
  const thirds = view.players.filter((it) => it.dealt_in && !it.left && it.seat !== form.by && it.seat !== form.to);
  const third = thirds.find(({ seat }) => String(seat) === form[side].seat) || thirds[0];
  const amount = chosen.give.includes("{amount}") ? Number(form[side].amount) : null;
  const seat = chosen.give.includes("{name}") && third ? third.seat : null;
  return { kinds, thirds, meaning: chosen.meaning, pledge: { kind: chosen.kind, amount, seat } };
}

/** @param {View} view @param {Form} form @param {"give"|"get"} side @param {string} title */
function fields(view, form, side, title) {
  const { kinds, thirds, pledge, meaning } = choices(view, form, side);
  /** @param {keyof Side} field @param {string} label */
  const props = (field, label) => ({
    name: `${side}-${field}`,
    "aria-label": label,
    oninput(/** @type {Event} */ { target }) {
      form[side][field] = /** @type {HTMLInputElement} */ (target).value;
      update();
    },
  });
  const amount = { type: "number", inputmode: "numeric", min: 1, max: MOST, value: form[side].amount };
  const kindOptions = kinds.map((it) => h("option", { key: it.kind, value: it.kind, selected: it.kind === pledge.kind }, worded(it[side])));
  const nameOptions = thirds.map(({ seat, name }) =>
    h("option", { key: seat, value: String(seat), selected: seat === pledge.seat, translate: "no" }, name),
  );
  return h(
    "fieldset.options",
    h("legend", title),
    h("select", props("kind", title), kindOptions),
    h("p.helptext", meaning),
    pledge.amount !== null && h("input", { ...props("amount", gettext("How many dollars?")), ...amount }),
    pledge.seat !== null && h("select", props("seat", gettext("Leave out whom?")), nameOptions),
  );
}

/** The server says why, if the two things do not make a bargain. @param {View} view @param {Form} form */
function body(view, form) {
  if (!mayBargain(view, form.by, form.to)) return notNow();
  const [give, get] = [choices(view, form, "give").pledge, choices(view, form, "get").pledge];
  const send = { key: "offer", action: () => propose(form.by, { to: form.to, give, get }) };
  return [
    badge(playerAt(view, form.to)),
    fields(view, form, "give", gettext("You give")),
    fields(view, form, "get", gettext("You get")),
    button(".button.primary.wide", send, gettext("Make the offer")),
  ];
}

/** @param {number} by @param {number} to */
export function openComposer(by, to) {
  const blank = () => ({ kind: "", amount: "1", seat: "" });
  if (!last || last.by !== by || last.to !== to) last = { by, to, give: blank(), get: blank() };
  const applies = (/** @type {View} */ view) => Boolean(playerAt(view, by) && playerAt(view, to));
  openSheet(gettext("Your own bargain"), body, { form: last, applies });
}
