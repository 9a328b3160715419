// A screen's line to the server: one request at a time, with its progress and its error.

import { call } from "./api.js";
import { isConnectionLost, noteConnection } from "./connection.js";
import { language } from "./language.js";
import { redraw } from "./redraw.js";

/** @import { Failure, Progress } from "./api.js" */

/** A reply that comes sooner needs no waiting sign. */
const SLOW_MS = 600;
const NO_PROGRESS = { job: 0, done: 0, total: 0, best: null };
/** The codes of failures that asking again may mend. Cancelled work has no code. */
const PASSING = [undefined, "busy", "not-found", "interrupted", "unreachable"];

/** @type {Set<Line>} */
const busyLines = new Set();
let actions = 0;

addEventListener("pagehide", () => busyLines.forEach((line) => line.cancel()));

export function isAnyLineBusy() {
  return busyLines.size > 0;
}

/** The user has edited or pressed something, so the errors of earlier actions are out of date. */
export function noteAction() {
  actions += 1;
  redraw();
}

/** A line for an action, such as a move. Its error lasts until the user does anything else. */
export class Line {
  /** @type {Progress | null} Set once the work has turned out to be long. */
  progress = null;
  /** @type {{ error: Failure, occasion: string } | null} */
  #failure = null;
  /** @type {AbortController | null} */
  #request = null;

  /** @param {string} route */
  constructor(route) {
    this.route = route;
  }

  get isBusy() {
    return busyLines.has(this);
  }

  /** Why the last request failed, unless that is out of date. */
  get error() {
    return this.#failure?.occasion === this.occasion() ? this.#failure.error : null;
  }

  /**
   * An error is shown for as long as this stays the same.
   * @protected
   */
  occasion() {
    return `${language()} ${actions}`;
  }

  /**
   * Sends a request in place of any that is under way.
   * @template T
   * @param {object | null} body
   * @returns {Promise<T | null>} Null if it failed or was cancelled.
   */
  async send(body) {
    this.cancel();
    const request = (this.#request = new AbortController());
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      if (this.#request === request) this.progress = progress;
      redraw();
    };
    const slow = setTimeout(() => onProgress(this.progress ?? NO_PROGRESS), SLOW_MS);
    busyLines.add(this);
    try {
      const reply = await call(this.route, body, request.signal, onProgress);
      noteConnection(true);
      return request.signal.aborted ? null : /** @type {T} */ (reply);
    } catch (thrown) {
      if (request.signal.aborted) return null;
      const error = /** @type {Failure} */ (thrown);
      this.#failure = { error, occasion: this.occasion() };
      noteConnection(error.code !== "unreachable");
      return null;
    } finally {
      clearTimeout(slow);
      if (this.#request === request) this.#settle();
    }
  }

  /**
   * Fails with an error that the page found by itself.
   * @param {string} message
   */
  refuse(message) {
    this.cancel();
    this.#failure = { error: { message, code: "bad-input" }, occasion: this.occasion() };
  }

  /** Stops the request, and forgets any error. */
  cancel() {
    this.#request?.abort();
    this.#failure = null;
    this.#settle();
  }

  #settle() {
    this.#request = null;
    this.progress = null;
    busyLines.delete(this);
    redraw();
  }
}

/**
 * A line for what is worked out from a screen's state. The view names the request each time it
 * is drawn, and the request is sent only when it, or the language, has changed.
 * @template T
 */
export class Feed extends Line {
  #asked = "";
  #answered = "";
  /** @type {T | null} */
  #latest = null;

  /**
   * @param {object | null} body
   * @returns {T | null} The last reply, which stays on show until the next request is answered
   *   or refused.
   */
  follow(body) {
    const asked = language() + JSON.stringify(body);
    const isServerBack = this.error?.code === "unreachable" && !isConnectionLost();
    if (asked !== this.#asked || isServerBack) {
      this.#asked = asked;
      this.send(body).then((reply) => {
        if (asked !== this.#asked || (!reply && PASSING.includes(this.error?.code))) return;
        this.#answered = asked;
        this.#latest = /** @type {T | null} */ (reply);
        redraw();
      });
    }
    return this.#latest;
  }

  /** Whether the reply that `follow` gave is to an earlier request. */
  get isStale() {
    return this.#answered !== this.#asked;
  }

  /** Whether the reply is missing for a reason that asking again may mend. */
  get hasStalled() {
    return this.isStale && !this.isBusy && PASSING.includes(this.error?.code);
  }

  /** Asks again even if the request is the same. */
  retry() {
    this.cancel();
    this.#asked = this.#answered = "";
  }

  /** Drops the last reply, and asks again. */
  reset() {
    this.retry();
    this.#latest = null;
  }

  /** @protected */
  occasion() {
    return this.#asked;
  }
}
