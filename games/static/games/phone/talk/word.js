// A player's word: what they claim now, and how often they have proved true or false in this game.

import { icon } from "../../shared/icons.js";
import { h } from "../../shared/render.js";
import { claimTerms, quoted } from "../../shared/terms.js";
import { gettext } from "../../shared/text.js";
import { state } from "../state.js";

/** @param {Player["word"]} word */
export const wordInFull = ({ true: truths, lies, kept, broken }) =>
  gettext("True claims: %(truths)s. Lies: %(lies)s. Favours kept: %(kept)s. Broken: %(broken)s.", { truths, lies, kept, broken });

/** @param {Player["word"]} word */
export const hasRecord = (word) => Object.values(word).some(Boolean);

/** Two figures: true claims with favours kept, and lies with favours broken. @param {Player} player */
export function wordTally({ word }) {
  /** @param {string} look @param {string} symbol @param {number} count */
  const figure = (look, symbol, count) => count && h("span.tally", { class: look, "aria-hidden": true }, icon(symbol), String(count));
  return (
    hasRecord(word) &&
    h(
      "span.word",
      figure("good", "check", word.true + word.kept),
      figure("bad", "close", word.lies + word.broken),
      h("span.visually-hidden", wordInFull(word)),
    )
  );
}

/** @param {"true"|"lie"} verdict */
export const verdictTag = (verdict) =>
  h("span.tag", { class: verdict === "lie" ? "bad" : "good" }, verdict === "lie" ? gettext("Lie!") : gettext("True"));

/** Their claim in quotation marks, and the table's verdict once there is one. @param {Player} player */
export function claimed({ claim }) {
  const words = claim ? [state.book.title(claim.role), ...claimTerms(claim)].filter(Boolean) : [];
  return claim && words.length && [h("span.claim", quoted(words.join(", "))), claim.verdict && verdictTag(claim.verdict)];
}
