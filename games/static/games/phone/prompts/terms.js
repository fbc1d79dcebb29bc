// The Boss's finer terms: shares of the loot, or a promise of a better pick.

import { badge, make } from "../../shared/dom.js";
import { dollars, gettext } from "../../shared/text.js";
import { box, button, enabled, iconButton, pressed, redraw, write } from "../parts/controls.js";
import { closeSheet, drawSheet, openSheet, thenClose } from "../parts/sheet.js";
import { conditionText, featText, pickName } from "../parts/words.js";
import { playerAt, playersAt } from "../table.js";

/** @typedef {import("./plan.js").Plan} Plan */

/**
 * A sheet that closes when the team is no longer being chosen.
 *
 * @param {Plan} plan
 *
 * @param {string} title
 *
 * @param {import("../parts/sheet.js").Draw} draw
 */
function openTerms(plan, title, draw) {
  openSheet(title, (body, view) => (view.prompt && view.prompt.id === plan.question ? draw(body, view) : closeSheet()));
}

/** @param {Plan} plan @param {() => void} onChange */
export function openShares(plan, onChange) {
  const rows = make("ul", "rows");
  const left = make("output", "display");

  /** @param {import("../../shared/types.js").Player} player @param {number} place */
  function row(player, place) {
    const { seat, name } = player;
    const share = (plan.shares || [])[place];
    const adjust = (/** @type {1|-1} */ step) => () => {
      plan.adjust(place, step);
      onChange();
      drawSheet();
    };
    return make(
      "li",
      "row",
      badge(player),
      enabled(iconButton(`less-${seat}`, "minus", gettext("Less for %(name)s", { name }), adjust(-1)), share > 0),
      make("span", "sum", dollars(share)),
      enabled(
        iconButton(`more-${seat}`, "plus", gettext("More for %(name)s", { name }), adjust(1)),
        share !== plan.total,
      ),
    );
  }

  openTerms(plan, gettext("Shares"), (body, view) => {
    redraw(body, "", () => [
      make("p", "helptext", gettext("Once it is all given, + takes $1 from the largest other share.")),
      rows,
      make("div", "row sheet-foot", left, button("done", "button primary", gettext("Done"), closeSheet)),
    ]);
    redraw(rows, [plan.team, plan.shares], () => playersAt(view, plan.team).map(row));
    write(left, gettext("$%(sum)s left to give.", { sum: plan.leftToGive }));
  });
}

/** @param {Plan} plan @param {number} seat @param {() => void} onChange */
function openPromise(plan, seat, onChange) {
  const given = plan.conditions.find((it) => it.seat === seat);
  let pick = given ? given.pick : 1;
  const promise = (/** @type {?string} */ feat) =>
    thenClose(() => {
      plan.promise(seat, feat ? { if: feat, pick } : null);
      onChange();
    });
  const choose = (/** @type {number} */ place) => () => {
    pick = place;
    drawSheet();
  };
  openTerms(plan, gettext("Promise a pick"), (body, view) => {
    if (!plan.team.includes(seat)) return closeSheet();
    return redraw(body, [pick, plan.team], () => [
      badge(playerAt(view, seat)),
      make(
        "div",
        "pills",
        ...plan.team.map((_it, at) =>
          pressed(button(`pick-${at + 1}`, "chip", pickName(at + 1), choose(at + 1)), pick === at + 1),
        ),
      ),
      box(
        "div",
        "options",
        ...plan.feats.map((feat) => button(feat, "button primary small", featText(feat), promise(feat))),
        given && button("no-promise", "button small", gettext("Take the promise back"), promise(null)),
      ),
    ]);
  });
}

/** @param {Plan} plan @param {() => void} onChange */
export function openConditions(plan, onChange) {
  /** @param {import("../../shared/types.js").Player} player */
  function member(player) {
    const given = plan.conditions.find((it) => it.seat === player.seat);
    const label = box("span", "who", badge(player), given && make("small", "", conditionText(given)));
    return button(`seat-${player.seat}`, "chip", label, () => openPromise(plan, player.seat, onChange));
  }

  openTerms(plan, gettext("Promise a pick"), (body, view) =>
    redraw(body, [plan.team, plan.conditions], () => [
      make("p", "", gettext("Move a member to another pick if they come through. The promise is public, and binding.")),
      make(
        "div",
        "options",
        ...playersAt(view, plan.team)
          .filter((it) => it.seat !== plan.boss)
          .map(member),
      ),
    ]),
  );
}
