// Keeps one viewer's view current: by socket, by polling while sockets fail, and at once on waking.

import { ApiError, backoff, call } from "./api.js";
import { setClock } from "./clock.js";

/** @typedef {"connecting"|"live"|"polling"|"offline"} State */
/**
 * @typedef {object} Listeners
 * @property {(view: View) => void} onView
 * @property {(state: State) => void} onState
 * @property {(error: ApiError) => void} onGone The table or the token is no more, and the connection has stopped.
 */

const TICK = 1000;
const PING_EVERY = 10000; // A ping also says that the seat is not away, so a hidden page with a seat sends none.
const PATIENCE = 3000; // a socket that stays silent this long after a ping is taken for dead
const RESTARTING = 1012; // the close code of a server that is stopping
const RACE = 5000; // no view that was merely overtaken is stamped this much later than the one that overtook it

export class Connection {
  /** @param {string} code @param {?string} token @param {Listeners} listeners */
  constructor(code, token, listeners) {
    this.code = code;
    this.token = token;
    this.listeners = listeners;
    /** @type {?View} */
    this.view = null;
    /** @type {State} */
    this.state = "connecting";
    /** @type {?WebSocket} */
    this.socket = null;
    this.stampedAt = 0; // the server's time on the last view that was believed
    this.openedAt = 0;
    this.wokeAt = 0;
    this.pingedAt = 0;
    this.owedBy = 0; // when the socket must have answered, if it has been asked something
    this.retryAt = 0; // no socket is opened before this
    this.failures = 0;
    this.pollAt = 0; // and no poll is sent before this
    this.pollFailures = 0;
    /** Why the last poll failed. @type {?ApiError} */
    this.refusal = null;
    this.polling = false;
    this.stopped = false;
    this.tickedAt = Date.now();
    this.ticker = setInterval(() => this.tick(), TICK);
    window.addEventListener("online", () => this.wake());
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.wake());
    for (const name of ["visibilitychange", "resume"]) document.addEventListener(name, () => this.wake());
    window.addEventListener("offline", () => this.dropSocket());
    this.open();
    this.poll(); // It brings the first view in one round trip, and the socket takes three.
  }

  /**
   * Call a route of this table, and take the view that it replies with.
   * @param {string} method @param {string} path @param {object} [body] @param {Record<string, string>} [headers]
   */
  async send(method, path, body, headers) {
    this.take(await call(method, `tables/${this.code}/${path}`, { token: this.token, body, headers }));
  }

  stop() {
    this.stopped = true;
    this.view = null; // it may hold the secrets of somebody who has handed the phone on
    clearInterval(this.ticker);
    this.closeSocket();
  }

  /** Views come late and out of order, above all on waking, and a late one must not set the clock. @param {View} view */
  take(view) {
    const ahead = this.view ? view.revision - this.view.revision : 1;
    const later = Date.parse(view.now) - this.stampedAt;
    const restored = ahead < 0 && later > RACE; // the server has gone back to a backup
    if (this.stopped || !(ahead > 0 || restored || (ahead === 0 && later > 0))) return;
    this.stampedAt += later;
    setClock(view.now);
    if (ahead === 0) return;
    this.view = view;
    this.listeners.onView(view);
  }

  /** @param {State} state */
  become(state) {
    if (state === this.state || this.stopped) return;
    this.state = state;
    this.listeners.onState(state);
  }

  tick() {
    const now = Date.now();
    const slept = Math.abs(now - this.tickedAt) > 3 * TICK; // not every browser says when it wakes
    this.tickedAt = now;
    if (slept) this.wake();
    if (this.owedBy && now >= this.owedBy) this.dropSocket();
    if (!this.socket && now >= this.retryAt) this.open();
    // While offline, a poll waits for a socket to fail, so that a server that is back is asked once and not twice.
    if (this.state === "connecting" || this.state === "polling") this.poll();
    else if (this.state === "live" && !this.owedBy && !(this.token && document.hidden) && now - this.pingedAt >= PING_EVERY) this.ping();
  }

  /** Any connection may have died unnoticed, and only a new socket is sure not to be one of those. */
  async wake() {
    if (this.stopped || document.hidden) return;
    this.failures = this.pollFailures = this.pollAt = 0;
    // Several events tell of one waking, and they share one new socket.
    if (!this.socket || Math.abs(Date.now() - this.wokeAt) > TICK) this.open();
    this.wokeAt = Date.now();
    this.retell();
    await this.poll(true);
    this.retell();
  }

  /** The page's timers stood still while it slept, and its clock may have been put right since. */
  retell() {
    if (this.view && !this.stopped) this.listeners.onView(this.view);
  }

  open() {
    this.closeSocket();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/tables/${this.code}/`);
    this.socket = socket;
    this.openedAt = this.pingedAt = Date.now();
    this.owedBy = this.openedAt + 2 * PATIENCE;
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.token, language: document.documentElement.lang }));
    socket.onclose = ({ code }) => this.dropSocket(code);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.owedBy = this.failures = this.pollFailures = this.pollAt = 0;
      this.become("live");
      if (message.type === "view") this.take(message.view);
    };
  }

  ping() {
    if (!this.socket) return;
    this.pingedAt = Date.now();
    this.owedBy = this.pingedAt + PATIENCE;
    this.socket.send('{"type":"ping"}');
  }

  closeSocket() {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
    this.owedBy = 0;
  }

  /**
   * Polling takes over, and also learns why: a 401 or a 404 ends the connection for good.
   * @param {number} [code] The socket's close code.
   */
  dropSocket(code) {
    if (!this.socket) return;
    this.closeSocket();
    this.retryAt = Math.max(this.pollAt, Date.now() + backoff(this.failures++));
    if (code === RESTARTING) this.pollAt = this.retryAt + TICK; // every device has just been told the same
    if (this.state === "live") this.become("polling");
    this.poll();
  }

  /** @param {boolean} [urgent] Do not wait for an earlier poll, which may have died while the phone slept. */
  async poll(urgent) {
    const askedAt = Date.now();
    if (this.stopped || (!urgent && (this.polling || askedAt < this.pollAt))) return;
    this.polling = true;
    try {
      await this.send("GET", "");
      this.pollFailures = 0;
      this.pollAt = Date.now() + Math.min(2 * (Date.now() - askedAt), PATIENCE); // a slow server is asked less often
      if (this.state === "offline") this.retryAt = 0;
      const socketMayYetOpen = this.state === "connecting" && this.socket && askedAt - this.openedAt < TICK / 2;
      if (this.state !== "live" && !socketMayYetOpen) this.become("polling");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.refusal = error;
      this.pollAt = Date.now() + backoff(this.pollFailures++, error);
      this.retryAt = Math.max(this.retryAt, this.pollAt);
      if (!this.stopped && (error.status === 401 || error.status === 404)) {
        this.stop();
        this.listeners.onGone(error);
      } else if (this.state !== "live") this.become("offline");
    } finally {
      this.polling = false;
    }
  }
}
