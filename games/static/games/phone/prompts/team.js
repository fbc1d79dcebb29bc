// The Boss taps names in pick order, and locks the team.

import { badge, find, make, stamp } from "../../shared/dom.js";
import { dollars, gettext, ngettext } from "../../shared/text.js";
import { button, enabled, onTap, pressed, redraw, write } from "../parts/controls.js";
import { claimText } from "../parts/words.js";
import { answer, current, playerAt } from "../table.js";
import { Plan } from "./plan.js";
import { openConditions, openShares } from "./terms.js";

/** @typedef {import("../../shared/types.js").View} View */
/** @typedef {import("../../shared/types.js").Prompt} Prompt */

const PERCENT = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });

/** @param {Plan} plan @param {Prompt} prompt */
function guidance(plan, prompt) {
  const size = plan.team.length;
  const odds = prompt.odds.find((it) => it.size === size);
  if (plan.leftToGive) return gettext("$%(sum)s left to give.", { sum: plan.leftToGive });
  if (odds)
    return gettext("A team of %(size)s: %(chance)s to pull it off", { size, chance: PERCENT.format(odds.success) });
  if (!plan.bossIsFixed && size === 1) return gettext("Tap names in pick order, yours too.");
  return ngettext("Tap at least %(count)s more name.", "Tap at least %(count)s more names.", prompt.min - size);
}

/** @param {HTMLElement} chip @param {Plan} plan @param {import("../../shared/types.js").Player} player */
function drawChip(chip, plan, player) {
  const at = plan.team.indexOf(player.seat);
  const promised = plan.conditions.some((it) => it.seat === player.seat);
  const place = at < 0 ? "" : plan.shares ? dollars(plan.shares[at]) : `${at + 1}${promised ? "*" : ""}`;
  const says = claimText(player.claim);
  pressed(chip, plan.tapped.includes(player.seat));
  redraw(chip, [place, says, player.cash], () => [
    badge(player),
    place ? make("span", "place", place) : make("small", "", dollars(player.cash)),
    says && make("span", "says", says),
  ]);
}

/** @param {Prompt} prompt @param {View} view @returns {import("./prompt.js").Panel} */
export function teamPanel(prompt, view) {
  const element = stamp("team-panel");
  const [names, lock, terms] = [".pairs", "[data-key=lock]", "[data-key=terms]"].map((it) => find(it, element));
  const plan = new Plan(view, prompt.id);
  const redrawPanel = () => update(current());

  /** @param {View} now */
  function update(now) {
    const asked = now.prompt || prompt; // its options shrink when somebody leaves
    for (const seat of plan.team.filter((it) => !asked.options.includes(it))) plan.toggle(seat);
    const seats = now.players.map((player) => player.seat).filter((seat) => asked.options.includes(seat));
    redraw(names, seats, () =>
      seats.map((seat) =>
        button(`seat-${seat}`, "chip", [], () => {
          plan.toggle(seat);
          redrawPanel();
        }),
      ),
    );
    for (const seat of seats) drawChip(find(`[data-key=seat-${seat}]`, names), plan, playerAt(now, seat));
    write(find("p", element), guidance(plan, asked));
    enabled(terms, plan.team.length > 1);
    enabled(lock, plan.team.length >= asked.min && !plan.leftToGive);
  }

  find("h2", element).textContent =
    plan.total === null ? prompt.text : gettext("Who splits $%(sum)s?", { sum: plan.total });
  terms.textContent = plan.shares ? gettext("Shares") : gettext("Promise");
  terms.hidden = !plan.shares && !plan.feats.length;
  onTap(terms, () => (plan.shares ? openShares : openConditions)(plan, redrawPanel));
  onTap(lock, () => answer(prompt, plan.team, plan.terms));
  return { element, update };
}
