// The table's rules in words, fetched again only when they can have changed.

import { ApiError, backoff, call } from "./api.js";
import { gettext, ngettext } from "./text.js";

/** @typedef {import("./types.js").RulesInForce} Rules */

export class RuleBook {
  /** @param {?string} token @param {() => void} onChange */
  constructor(token, onChange) {
    this.token = token;
    this.onChange = onChange;
    this.key = "";
    this.failures = 0;
    /** @type {Rules} */
    this.rules = { lines: [], steps: [], roles: [], feats: [], pledges: [], loot_deck: [], min_players: 0, turns: 0, new_roles: [], turn_length: { seconds: 0, games: 0 }, changed: false, offer: null, link: "" };
  }

  /** Give it the view on show: by the end of a game's story, the server has timed that game. @param {View} view */
  async follow(view) {
    const key = JSON.stringify([view.settings, view.status, view.gang, view.screen_language, view.players.map((player) => player.dealt_in)]);
    if (key === this.key) return;
    this.key = key;
    try {
      const rules = await call("GET", `tables/${view.code}/rules/`, { token: this.token });
      if (key !== this.key) return;
      this.rules = rules;
      this.failures = 0;
    } catch (error) {
      if (key !== this.key) return;
      this.key = ""; // a newer view may try again first
      if (error instanceof ApiError && error.temporary) {
        setTimeout(() => this.key || this.follow(view), backoff(this.failures++, error));
      }
      return;
    }
    this.onChange();
  }

  /** How long a game of this many turns should take, in two sentences. Empty until the rules have come. */
  length(turns = this.rules.turns) {
    const { seconds, games } = this.rules.turn_length;
    if (!this.rules.turns) return "";
    const minutes = Math.max(1, Math.round((turns * seconds) / 60));
    const time = games
      ? ngettext("About %(count)s minute, going by your last games.", "About %(count)s minutes, going by your last games.", minutes)
      : ngettext("Perhaps %(count)s minute.", "Perhaps %(count)s minutes.", minutes);
    return `${ngettext("About %(count)s heist.", "About %(count)s heists.", turns)} ${time}`;
  }

  /** A sentence on the cards that the table's last game did without, if there are any. */
  newCards() {
    const roles = this.rules.new_roles.map((role) => this.title(role)).join(", ");
    return roles && gettext("New cards: %(roles)s.", { roles });
  }

  /** @param {?string} name */
  role(name) {
    return this.rules.roles.find((role) => role.role === name);
  }

  /** @param {?string} name */
  title(name) {
    const role = this.role(name);
    return role ? role.title : "";
  }
}
