// The Boss's finer terms: shares of the loot, the pick order, or a promise of a better pick.

import { badge } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { conditionWords, featWords, pickName } from "../../shared/terms.js";
import { dollars, gettext } from "../../shared/text.js";
import { button, iconButton } from "../parts/controls.js";
import { warning } from "../parts/pieces.js";
import { reorderableList } from "../parts/reorder.js";
import { closeSheet, openSheet, thenClose } from "../parts/sheet.js";
import { playerAt, playersAt, state } from "../state.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** Whether this team is still being chosen. @param {Plan} plan @param {View} view */
const forming = (plan, view) => Boolean(view.prompt && view.prompt.id === plan.question);

/** A sentence for each promise whose pick was promised earlier to somebody else, if both can come true. @param {Plan} plan @param {View} view */
export function clashes({ conditions }, view) {
  const sentences = conditions.map(({ seat, pick, if: feat }, at) => {
    const earlier = conditions.slice(0, at).find((it) => it.pick === pick && it.if !== feat);
    if (!earlier) return "";
    const blanks = { name: playerAt(view, earlier.seat).name, other: playerAt(view, seat).name, place: pick };
    return gettext("%(name)s and %(other)s are both promised pick %(place)s. If both come through, %(name)s gets it.", blanks);
  });
  return sentences.filter(Boolean);
}

/** @param {Child} note */
const foot = (note) =>
  h("div.row.sheet-foot", h("output.display", note), button(".button.primary", { key: "done", action: closeSheet }, gettext("Done")));

/** @param {Plan} plan @param {Player} player @param {number} place */
function shareRow(plan, player, place) {
  const { seat, name } = player;
  const share = (plan.shares || [])[place];
  const less = { key: `less-${seat}`, enabled: share > 0, action: () => plan.adjust(place, -1) };
  const more = { key: `more-${seat}`, enabled: share !== plan.total, action: () => plan.adjust(place, 1) };
  return h(
    "li.row",
    { key: seat },
    badge(player),
    iconButton("minus", gettext("Less for %(name)s", { name }), less),
    h("span.sum", dollars(share)),
    iconButton("plus", gettext("More for %(name)s", { name }), more),
  );
}

/** @param {Plan} plan */
export function openShares(plan) {
  const body = (/** @type {View} */ view) => [
    h("p.helptext", gettext("Once it is all given, + takes $1 from the largest other share.")),
    h("ul.rows", playersAt(view, plan.team).map((player, place) => shareRow(plan, player, place))),
    button(".button.small", { key: "even", enabled: Boolean(plan.setShares), action: () => plan.splitEvenly() }, gettext("Split evenly")),
    foot(gettext("$%(sum)s left to give.", { sum: plan.leftToGive })),
  ];
  openSheet(gettext("Shares"), body, { applies: (view) => forming(plan, view) });
}

/** @param {Plan} plan @param {number} seat */
function openPromise(plan, seat) {
  const given = plan.conditions.find((it) => it.seat === seat);

  /** @param {View} view @param {{pick: number}} form */
  function body(view, form) {
    const promise = (/** @type {?Plan["feats"][0]} */ feat) => () =>
      thenClose(() => plan.promise(seat, feat && { if: feat, pick: form.pick }));
    const pickButton = (/** @type {number} */ pick) =>
      button(".chip", { key: `pick-${pick}`, pressed: pick === form.pick, action: () => (form.pick = pick) }, pickName(pick));
    return [
      badge(playerAt(view, seat)),
      h("div.pills", plan.team.map((_seat, at) => pickButton(at + 1))),
      h(
        "div.options",
        plan.feats.map((feat) => button(".button.primary.small", { key: feat, action: promise(feat) }, featWords(feat, state.book))),
        given && button(".button.small", { key: "no-promise", action: promise(null) }, gettext("Take the promise back")),
      ),
    ];
  }

  const applies = (/** @type {View} */ view) => forming(plan, view) && plan.team.includes(seat);
  openSheet(gettext("Promise a pick"), body, { form: { pick: given ? given.pick : 1 }, applies });
}

/** @param {Plan} plan @param {Player} player */
function member(plan, player) {
  const { seat, name } = player;
  const given = plan.conditions.find((it) => it.seat === seat);
  const who = h("span.who", badge(player), given && h("small", conditionWords(given, state.book)));
  const promisable = seat !== plan.boss && plan.feats.length > 0;
  const label = promisable ? button(".chip", { key: `seat-${seat}`, action: () => openPromise(plan, seat) }, who) : h("span.chip.plain", who);
  return { value: seat, name, label };
}

/** @param {Plan} plan */
export function openPickOrder(plan) {
  const body = (/** @type {View} */ view) => [
    plan.feats.length &&
      h("p.helptext", gettext("Tap a name to promise them another pick if they come through. The promise is public, and binding.")),
    clashes(plan, view).map(warning),
    reorderableList(
      playersAt(view, plan.team).map((player) => member(plan, player)),
      (team) => plan.reorder(team),
      plan.bossIsFixed ? 1 : 0,
    ),
    foot(null),
  ];
  openSheet(gettext("Pick order"), body, { applies: (view) => forming(plan, view) });
}
