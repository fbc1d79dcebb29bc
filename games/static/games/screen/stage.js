// The stage. One thing has its middle at a time: the job, the pitches, a bargain, the getaway or the loot.

import { icon } from "../shared/icons.js";
import { h } from "../shared/render.js";
import { gettext, ngettext } from "../shared/text.js";
import { meetingIn, paymentPicture, tickets } from "./bargains.js";
import { fit, fitPicture } from "./fit.js";
import { invitation } from "./invitation.js";
import { lessonStrip } from "./lessons.js";
import { dieFace, lootCard, needed, prop, pursuitCard, vault } from "./pieces.js";
import { hasPitched, pitches } from "./pitches.js";
import { previousHeist } from "./summary.js";

const PORTRAIT_HEIGHTS = [8.4, 5.2, 2.2]; // rem in a pitch, by how many strips hang over the stage
const LONGEST_LEAD = 4; // points over a failing total, past which the police fall no further behind

/** The view's `phase` runs ahead of the story, so a scene is placed by what is on the table. @param {View} view */
function phaseOf({ team, outcome, die, pursuit_card, phase, question }) {
  if (outcome) return "payoff";
  if (!team.length) return "forming";
  if (question && phase === "double_cross") return phase;
  return die === null && pursuit_card === null ? "ready" : "pursuit";
}

/** The job's title, beside the previous heist. @param {View} view */
function jobPoster({ job, previous_heist }) {
  const title = job && fit("div.job", h("div", h("h3.banner", job.name), h("p.display", job.place)));
  return h("div#poster", title, previous_heist ? previousHeist(previous_heist) : vault(false));
}

/** The roll or the Pursuit card, with what it comes to. @param {View} view */
export function total({ die, calls, pursuit_card }) {
  if (pursuit_card !== null) return pursuitCard(pursuit_card);
  if (die === null) return h("span.die.unrolled.display", { "aria-hidden": true }, "?");
  const sum = calls && h("span.sum.display", gettext("−%(calls)s = %(total)s", { calls, total: die - calls }));
  return [dieFace(die), h("span.visually-hidden", gettext("The die shows %(die)s", { die })), sum];
}

/** The chase. The police are as far behind as the total is safe. @param {View} view */
function getaway(view) {
  const { die, calls, pursuit_card, failing } = view;
  const least = needed(view);
  const rolled = die !== null || pursuit_card !== null;
  const lead = (pursuit_card || Number(die) - calls) - least + 1;
  let verdict = gettext("Needs %(least)s · Road's clear", { least });
  if (!rolled) verdict = gettext("The getaway needs %(least)s or more", { least });
  else if (failing) verdict = gettext("Needs %(least)s · Sirens!", { least });
  else if (lead <= 0) verdict = gettext("Saved!");
  const distance = rolled && (failing || lead > 0) ? Math.max(0, Math.min(1, lead / LONGEST_LEAD)) : 1;
  return h(
    "div#getaway",
    { style: { "--distance": distance } },
    rolled && prop("police-car", "police"),
    h("div.score", h("div.pieces", total(view)), h("p.label.display", verdict)),
    prop("getaway-car", "crew"),
  );
}

/** The vault, and the loot that is still to be taken. @param {View} view */
function loot({ loot: faceUp, face_down, outcome }) {
  if (outcome && outcome !== "success") return h("div#vault", prop("handcuffs", "cuffs"), h("p.label.display", gettext("No loot")));
  const cards = [...(outcome ? [...faceUp].reverse() : []), ...Array(face_down).fill(null)].map(lootCard);
  const label = face_down ? ngettext("%(count)s loot card", "%(count)s loot cards", face_down) : gettext("The loot");
  return h("div#vault", vault(Boolean(outcome)), cards.length && h("div#loot", h("div.pieces", cards), h("p.label.display", label)));
}

/** A game that has stopped has room to invite people again. @param {View} view */
function stopped(view) {
  const paused = [h("p.display", icon("pause"), " ", gettext("Paused")), h("p", gettext("The host can resume from their phone."))];
  return h("div#stopped", view.paused && h("div#paused", { role: "status" }, paused), invitation(view));
}

/** A cut that changes hands, or else the scene's headline. @param {Beat} beat @param {View} view */
function smallScene({ n, kind, headline, cash }, view) {
  const received = cash.find((it) => it.amount > 0);
  if (received) return paymentPicture(headline || "", received, view);
  return h("div#poster", { key: n }, fit("div.job", h("div", h("h3.banner", headline))), kind === "team" && prop("getaway-car", "car"));
}

/** What has the middle, unless the pitches do. @param {Frame} frame @param {?import("./bargains.js").Meeting} meeting */
function middle({ view, beat, building }, meeting) {
  const phase = phaseOf(view);
  if (view.paused || view.players_needed) return stopped(view);
  if (beat && beat.kind === "deal") return jobPoster(view);
  if (beat && !building && beat.kind !== "loot") return smallScene(beat, view);
  if (meeting) return meeting.picture;
  if (phase === "forming") return view.players.some(hasPitched) ? null : jobPoster(view);
  return phase === "ready" || phase === "pursuit" ? getaway(view) : loot(view);
}

/** The colour behind the stage. @param {View} view */
export function mood(view) {
  const { outcome, failing } = view;
  if (outcome ? outcome !== "success" : failing) return "alarm";
  return outcome ? "payday" : phaseOf(view);
}

/** @param {Frame} frame @param {import("./seating.js").Seating} seating */
export function stage(frame, seating) {
  const { view } = frame;
  const meeting = meetingIn(frame);
  const shown = middle(frame, meeting);
  const lesson = lessonStrip(frame);
  const running = !view.paused && !meeting && tickets(view, Boolean(lesson));
  const claims = view.team.length || view.players.some(hasPitched);
  // Tickets hang beside a picture, and over pitches, which need the whole width.
  const room = shown ? 0 : PORTRAIT_HEIGHTS[[lesson, running].filter(Boolean).length];
  return h("section#stage", lesson, shown ? h("div.boards", running, fitPicture("div#middle", shown)) : running, claims && pitches(seating, room));
}
