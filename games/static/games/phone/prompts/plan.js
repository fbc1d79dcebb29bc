// The team that the Boss is building, and its terms. Changing the team never loses a share or a promise.

import { insist } from "../server.js";

/** @typedef {import("../../shared/types.js").Condition} Condition */

export class Plan {
  /**
   * It starts from the server's draft, so that a reload loses nothing.
   * @param {View} view @param {string} question
   */
  constructor({ boss, terms, draft }, question) {
    this.question = question;
    this.boss = Number(boss);
    this.total = terms && terms.total;
    this.feats = terms ? terms.feats : [];
    this.bossIsFixed = Boolean(terms && (terms.boss_first || terms.total !== null));
    /** In pick order. The Boss is first until they choose otherwise. */
    this.team = draft ? [...draft.team] : [this.boss];
    /** By seat, including players who have been taken off and may come back. @type {Map<number, Condition>} */
    this.promises = new Map((draft ? draft.conditions : []).map((it) => [it.seat, it]));
    /** Likewise, or null while the loot is split evenly. @type {?Map<number, number>} */
    this.setShares = null;
    if (draft && draft.shares && String(draft.shares) !== String(this.shares)) this.keepShares(draft.shares);
    this.unsent = this.sending = false;
  }

  /** In the team's order. In an even split, odd dollars go to the first. */
  get shares() {
    const { total, team, setShares } = this;
    if (total === null) return null;
    return team.map((seat, at) => (setShares ? setShares.get(seat) : Math.ceil((total - at) / team.length)) || 0);
  }

  get leftToGive() {
    return (this.shares || []).reduce((left, share) => left - share, Number(this.total));
  }

  /** A promised pick that a smaller team does not have becomes its last. */
  get conditions() {
    const given = [...this.promises.values()].filter((it) => this.team.includes(it.seat));
    return given.map((it) => ({ ...it, pick: Math.min(it.pick, this.team.length) }));
  }

  get terms() {
    return { shares: this.shares, conditions: this.conditions };
  }

  /** Put a player on the team, or take them off. @param {number} seat */
  toggle(seat) {
    if (this.team.includes(seat)) return this.reorder(this.team.filter((it) => it !== seat));
    if (this.setShares) this.setShares.set(seat, Math.min(this.setShares.get(seat) || 0, this.leftToGive));
    this.reorder([...this.team, seat]);
  }

  /** Send the Boss to the end of the order, or from there back to the front. */
  moveBoss() {
    const others = this.team.filter((seat) => seat !== this.boss);
    const isLast = this.team[this.team.length - 1] === this.boss;
    if (!this.bossIsFixed) this.reorder(isLast ? [this.boss, ...others] : [...others, this.boss]);
  }

  /** Take off anybody who has left the table. @param {(number|string)[]} seats */
  keepOnly(seats) {
    const staying = this.team.filter((seat) => seats.includes(seat));
    if (staying.length < this.team.length) this.reorder(staying);
  }

  /** @param {number[]} team */
  reorder(team) {
    this.team = team;
    this.showTable();
  }

  /** With nothing left to give, a dollar more comes out of the largest other share. @param {number} place @param {1|-1} step */
  adjust(place, step) {
    const shares = /** @type {number[]} */ (this.shares);
    if (step > this.leftToGive) {
      const others = shares.map((share, at) => (at === place ? -1 : share));
      shares[others.indexOf(Math.max(...others))] -= 1;
    }
    shares[place] += step;
    this.keepShares(shares);
    this.showTable();
  }

  /** @param {number[]} shares */
  keepShares(shares) {
    const kept = (this.setShares = this.setShares || new Map());
    this.team.forEach((seat, at) => kept.set(seat, shares[at]));
  }

  splitEvenly() {
    this.setShares = null;
    this.showTable();
  }

  /** @param {number} seat @param {?Omit<Condition, "seat">} promise */
  promise(seat, promise) {
    this.promises.delete(seat);
    if (promise) this.promises.set(seat, { seat, ...promise });
    this.showTable();
  }

  /** One call is under way at a time, so an older draft never overtakes a newer one. */
  async showTable() {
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
