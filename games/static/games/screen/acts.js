// Stages each beat. An act's animations are stretched to the beat, so a hurried story hurries them too.

import { until } from "../shared/clock.js";
import { ART, fill, find, icon, make, stamp } from "../shared/dom.js";
import { untilLanding } from "../shared/suspense.js";
import { gettext } from "../shared/text.js";
import { fitText } from "./fit.js";
import { setVariables } from "./paint.js";
import { badges, dieFace, needed, omen, picture, pursuitCard, roleCard } from "./pieces.js";
import { sounds } from "./sounds.js";

/** @typedef {Record<string, any>} GameEvent */
/** @typedef {import("../shared/types.js").Scene} Scene */
/** @typedef {import("../shared/rules.js").RuleBook} RuleBook */
/**
 * `set` names a template. A role's name as `card` stands for its card, and `cast` are the seats to bill.
 * @typedef {{set: string, headline: string, sound: (lands: number) => void, card?: ?string|Node[], cast?: number[],
 *   stakes?: string}} Act
 */

const SHORTEST = 350; // a hurried beat that is briefer than this gets no act, or the stage would flash

const stage = find("#act");
let staged = 0;

/** The six faces of a cube, with the result in front. @param {number} value */
function cube(value) {
  const sides = [1, 2, 3].filter((face) => face !== value && face !== 7 - value);
  return [value, 7 - value, sides[0], 7 - sides[0], sides[1], 7 - sides[1]].map(dieFace);
}

/** @param {GameEvent} event @param {Scene} scene @param {RuleBook} book @returns {Act|undefined} */
function actFor(event, scene, book) {
  /** @param {number} seat */
  const cardOf = (seat) => (scene.players.find((player) => player.seat === seat) || { role: null }).role;
  /** One player's move, under their own card. @param {string} headline @returns {Act} */
  const move = (headline, sound = sounds.sneak, set = "card") => {
    return { set, headline, sound, card: cardOf(event.seat), cast: [event.seat, event.target] };
  };
  const getaway = { headline: omen(scene), stakes: gettext("Needs %(least)s or more", { least: needed(scene) + scene.calls }) };
  /** @type {Record<string, () => Act>} */
  const acts = {
    turn_started: () => ({ ...move(gettext("Heist %(turn)s", event), sounds.deal, "boss"), card: "boss", cast: [event.boss] }),
    team_locked: () => ({ set: "crew", headline: gettext("The crew"), sound: sounds.crew, cast: event.team }),
    role_revealed: () => ({ ...move(book.title(event.role)), set: "flip", sound: sounds.reveal }),
    cards_traded: () => ({ ...move(gettext("The old switch")), card: cardOf(event.target) }),
    ability_borrowed: () => ({ ...move(gettext("Borrowed")), card: event.role }),
    member_removed: () => move(gettext("Thrown out!"), sounds.blow, "blow"),
    place_reassigned: () => {
      const card = [picture(`${ART}props/money-bag.svg`)];
      return { ...move(gettext("A spare cut")), card, cast: [event.source, event.seat] };
    },
    loot_cased: () => move(gettext("Casing the loot")),
    boss_change_turned: () => ({ ...move(gettext("Boss change"), sounds.blow, "blow"), card: "boss" }),
    die_rolled: () => ({ ...getaway, set: "die", sound: sounds.roll, card: cube(event.value) }),
    pursuit_drawn: () => ({ ...getaway, set: "flip pursuit", sound: sounds.reveal, card: [pursuitCard(event.value)] }),
    reroll_forced: () => move(gettext("Roll again!")),
    cops_called: () => move(gettext("Hello, police?"), sounds.siren),
    team_rescued: () => move(gettext("Floor it!"), sounds.getaway, "blow"),
    getaway_ended: () =>
      event.escaped
        ? { set: "escape", headline: gettext("Clean getaway"), sound: sounds.getaway }
        : { set: "caught", headline: gettext("Caught!"), sound: sounds.siren },
    heist_busted: () => move(gettext("Busted!"), sounds.bust, "bust"),
    cop_stopped: () => move(gettext("Pow!"), sounds.blow, "blow"),
    loot_discarded: () => move(gettext("Splash!")),
    heist_succeeded: () => ({ set: "vault", headline: gettext("We're in!"), sound: sounds.vault }),
    safe_opened: () => move(gettext("Cracked it!"), sounds.vault),
    condition_met: () => move(gettext("A deal's a deal")),
    boss_doubled: () => move(gettext("Who's the Boss now?"), sounds.blow, "blow"),
    turn_lost: () => move(gettext("The job's off"), sounds.flop),
  };
  return acts[event.kind] && acts[event.kind]();
}

/** @param {Act} act @param {import("../shared/types.js").View} view @param {RuleBook} book */
function build({ set, headline, card, cast, stakes }, view, book) {
  const [template, ...variants] = set.split(" ");
  const element = stamp(`act-${template}`);
  element.classList.add(...variants);
  find(".headline", element).textContent = headline;
  if (stakes) find(".billing > div", element).append(make("p", "stakes display", stakes));
  if (card !== undefined) fill(find(".card", element), Array.isArray(card) ? card : [roleCard(card, book)]);
  if (cast) {
    const billed = badges(view, cast);
    billed.forEach((badge, index) => setVariables(badge, { entrance: index / billed.length }));
    element.classList.toggle("crowded", billed.length > 4);
    const aimed = template !== "crew" && billed.length === 2;
    fill(find(".cast", element), aimed ? [billed[0], make("span", "at", icon("down")), billed[1]] : billed);
  }
  return element;
}

/** @param {import("../shared/timeline.js").Frame} frame @param {RuleBook} book */
export function perform({ view, beat, building }, book) {
  stage.classList.toggle("building", Boolean(building));
  if ((beat ? beat.n : 0) === staged) return;
  staged = beat ? beat.n : 0;
  const length = beat ? Date.parse(beat.until) - Date.parse(beat.at) : 0;
  const act = beat && beat.scene && length >= SHORTEST && actFor(beat.event, beat.scene, book);
  fill(stage, act ? [build(act, view, book)] : []);
  if (!beat || !act) return;
  // Text is fitted where it will come to rest, and not in mid-flight.
  stage.classList.add("rehearsing");
  fitText();
  stage.classList.remove("rehearsing");
  setVariables(stage, { beat: `${length}ms`, late: `${Math.min(0, until(beat.at))}ms` });
  act.sound(untilLanding(beat) / 1000);
}
