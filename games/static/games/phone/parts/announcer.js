// What a screen reader is told during play: each thing once, in the order in which it happened.

import { h } from "../../shared/render.js";
import { gettext } from "../../shared/text.js";
import { openPrompt, state, update } from "../state.js";

/** @typedef {{key: number, content: Child, inSheet: boolean}} Announcement */

/** A tap's reply may close the sheet. The wait lets that happen before the announcement's place is chosen. */
const WAIT = 100;
/** By then a screen reader has queued it. A card that was read aloud must not stay in the page. */
const KEPT_FOR = 5000;

let count = 0;
/** The numbers of the story's lines that have been announced. @type {Set<number>} */
const told = new Set();
/** What each bot last said, by seat. @type {Map<number, ?string>} */
const remarks = new Map();
let question = "";

/** @param {Announcement["content"]} content */
export function announce(content) {
  const key = ++count;
  const { token } = state;
  const add = () => update({ announcements: [...state.announcements, { key, content, inSheet: Boolean(state.sheet) }] });
  setTimeout(() => token === state.token && add(), WAIT); // a shared phone may have changed hands
  setTimeout(() => update({ announcements: state.announcements.filter((it) => it.key !== key) }), KEPT_FOR);
}

/** A page that has just opened says the latest line alone. @param {Beat[]} story */
function announceStory(story) {
  const lines = story.filter((it) => it.text && !told.has(it.n));
  for (const { text } of told.size ? lines : lines.slice(-1)) announce(text);
  for (const { n } of lines) told.add(n);
}

/** @param {View} view */
function announceRemarks({ players }) {
  for (const { seat, name, says } of players) {
    if (says && says !== remarks.get(seat)) announce(gettext("%(name)s: “%(words)s”", { name, words: says }));
    remarks.set(seat, says);
  }
}

/** Of the questions for other players, only those that invite talk are announced. @param {View} view */
function announceQuestion(view) {
  const asked = view.question;
  if (!asked || question === `${view.game} ${asked.id}`) return;
  question = `${view.game} ${asked.id}`;
  if (!openPrompt(view) && (asked.kind === "team" || asked.standoff)) announce(asked.text);
}

/** @param {View} view */
export function announceTable(view) {
  announceStory(view.story);
  announceRemarks(view);
  announceQuestion(view);
}

/** The live region. An open sheet hides the page from a screen reader, so it has one of its own. @param {boolean} inSheet */
export const announcer = (inSheet) =>
  h(
    "div.announcer.visually-hidden",
    { key: "announcer", role: "log" },
    state.announcements.map((it) => it.inSheet === inSheet && h("div", { key: it.key }, it.content)),
  );
