// The team that the Boss is building, and its terms.

import { insist } from "../table.js";

/** @typedef {import("../../shared/types.js").View} View */

export class Plan {
  /** It starts from the server's draft, so that a reload loses nothing. @param {View} view @param {string} question */
  constructor({ boss, terms, draft }, question) {
    this.question = question;
    this.boss = Number(boss);
    this.total = terms && terms.total;
    this.feats = terms ? terms.feats : [];
    this.bossIsFixed = Boolean(terms && (terms.boss_first || terms.total !== null));
    /** In the order of tapping. */
    this.tapped = draft ? [...draft.team] : this.bossIsFixed ? [this.boss] : [];
    this.shares = draft && draft.shares ? [...draft.shares] : this.evenSplit();
    this.conditions = draft ? draft.conditions : [];
    this.unsent = this.sending = false;
  }

  /** A Boss who has not tapped their own name picks last. */
  get team() {
    return this.tapped.includes(this.boss) ? this.tapped : [...this.tapped, this.boss];
  }

  get leftToGive() {
    return this.shares ? this.shares.reduce((left, share) => left - share, Number(this.total)) : 0;
  }

  get terms() {
    return { shares: this.shares, conditions: this.conditions };
  }

  /** Odd dollars go to the first. */
  evenSplit() {
    const { total, team } = this;
    return total === null ? null : team.map((_seat, at) => Math.ceil((total - at) / team.length) || 0);
  }

  /** @param {number} seat */
  toggle(seat) {
    if (seat === this.boss && this.bossIsFixed) return;
    this.tapped = this.tapped.includes(seat) ? this.tapped.filter((it) => it !== seat) : [...this.tapped, seat];
    this.shares = this.evenSplit();
    this.conditions = this.conditions.filter((it) => this.team.includes(it.seat) && it.pick <= this.team.length);
    this.show();
  }

  /**
   * With nothing left to give, a dollar more comes out of the largest other share.
   *
   * @param {number} place
   *
   * @param {1|-1} step
   */
  adjust(place, step) {
    const shares = /** @type {number[]} */ (this.shares);
    if (step > this.leftToGive) {
      const others = shares.map((share, at) => (at === place ? -1 : share));
      shares[others.indexOf(Math.max(...others))] -= 1;
    }
    shares[place] += step;
    this.show();
  }

  /** @param {number} seat @param {?{if: string, pick: number}} promise */
  promise(seat, promise) {
    this.conditions = [...this.conditions.filter((it) => it.seat !== seat), ...(promise ? [{ seat, ...promise }] : [])];
    this.show();
  }

  /** Show the table. One call is under way at a time, so an older draft never overtakes a newer one. */
  async show() {
    this.unsent = true;
    if (this.sending) return;
    this.sending = true;
    while (this.unsent) {
      this.unsent = false;
      // A draft binds nobody, and locking the team sends all of it again.
      await insist("PUT", "draft/", { question: this.question, team: this.team, ...this.terms }).catch(() => {});
    }
    this.sending = false;
  }
}
