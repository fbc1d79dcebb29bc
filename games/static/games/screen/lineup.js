// The row of players under the stage. Each is drawn once: face, name, cash and word.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { placesOf } from "../shared/terms.js";
import { dollars, gettext, ngettext } from "../shared/text.js";
import { fit } from "./fit.js";
import { gain, leaders, face, nameplate, roleCard } from "./pieces.js";
import { book } from "./state.js";

const LETTER = 0.56; // rem: the narrowest that a name's letters are squeezed on one line

/** What a member has been promised: a sum, or their places in the pick order. @param {ReturnType<placesOf>} places @param {number} seat */
function cutOf(places, seat) {
  const held = places.filter((place) => place.seat === seat);
  if (!held.length) return "";
  if (held[0].share !== null) return dollars(held.reduce((sum, place) => sum + (place.share || 0), 0));
  return gettext("#%(pick)s", { pick: held.map((place) => places.indexOf(place) + 1).join("+") });
}

/** The label across a face. @param {Player} player */
function labelOf({ left, dealt_in, borrowed, role, stand_in }) {
  if (left) return gettext("Has left");
  if (!dealt_in) return gettext("Joins the next heist");
  if (borrowed) return gettext("Borrows %(role)s", { role: book.title(borrowed) });
  return book.title(role) || (stand_in && gettext("A bot stands in"));
}

/** A player's word: in words while two lines can hold it, and otherwise as a total for and a total against. @param {Player} player @param {boolean} narrow */
function wordOf({ word }, narrow) {
  const credit = [
    word.true && ngettext("%(count)s truth", "%(count)s truths", word.true),
    // Translators: promised favours that were kept.
    word.kept && ngettext("%(count)s kept", "%(count)s kept", word.kept),
  ];
  const against = [
    word.lies && ngettext("%(count)s lie", "%(count)s lies", word.lies),
    // Translators: promised favours that were broken.
    word.broken && ngettext("%(count)s broken", "%(count)s broken", word.broken),
  ];
  const sentences = [...credit, ...against].filter(Boolean);
  if (!sentences.length) return null;
  const terse = narrow || sentences.length > 2;
  /** @param {string} symbol @param {number} total @param {(string|0)[]} words */
  const lines = (symbol, total, words) =>
    terse ? total && h("p", { class: symbol }, icon(symbol), String(total)) : words.map((it) => it && h("p", { class: symbol }, it));
  const tally = h("div", { "aria-hidden": terse }, lines("check", word.true + word.kept, credit), lines("close", word.lies + word.broken, against));
  return [fit("div.word.display", tally), terse && h("span.visually-hidden", sentences.join(", "))];
}

/** @param {View} view @param {import("./seating.js").Seating} seating */
export function lineup(view, { groups, members, width, narrow, leftOf }) {
  const { players, draft, team } = view;
  const [places, leading] = [placesOf(view), leaders(view)];
  // Any other question names the one player whom it waits for.
  const awaited = view.pitches ? view.pitches.waiting_on : view.question && view.question.window ? view.waiting_on : [];

  /** @param {Player} player */
  function seat(player) {
    const { role, takings, cash } = player;
    const member = team.includes(player.seat);
    const drafted = !members && draft && draft.team.includes(player.seat);
    const label = labelOf(player);
    const cut = (member || drafted) && cutOf(places, player.seat);
    return h(
      "li.seat",
      {
        key: player.seat,
        "data-seat": player.seat,
        "data-mark": player.mark,
        "data-role": role,
        class: { member, drafted, leading: leading.includes(player), undealt: !player.dealt_in || player.left },
        style: { "--x": `${leftOf(player.seat)}rem` },
      },
      h("div.name", nameplate(player, width / LETTER)),
      h(
        "div.head",
        role && h("span.shown", { "aria-hidden": true }, roleCard(role)),
        face(player),
        label && fit("div.label", h("p.display", label)),
        cut && h("span.cut.display", cut),
        takings && gain(takings),
        awaited.includes(player.seat) && h("span.awaited", icon("clock"), h("span.visually-hidden", gettext("Yet to answer"))),
      ),
      h(
        "div.purse",
        h("p.cash.display", { key: cash }, leading.includes(player) && [icon("host", "icon crown"), h("span.visually-hidden", gettext("In the lead"))], h("span", dollars(cash))),
        wordOf(player, narrow),
      ),
    );
  }

  const frame = members && { left: `${leftOf(groups[0][0].seat)}rem`, width: `${members * width}rem` };
  return h(
    "section#lineup",
    { class: { narrow }, style: { "--seat": `${width}rem` } },
    frame && h("div#team", { style: frame }, h("h2.tag", gettext("The team"))),
    h("ul#seats", players.map(seat)),
  );
}
