// A screen's line to the server: one request at a time, with its progress and its error.

import { call } from "./api.js";
import { language } from "./language.js";
import { redraw } from "./redraw.js";

/** @import { Failure, Progress } from "./api.js" */

/** @type {Set<Line>} */
const busyLines = new Set();

addEventListener("pagehide", () => busyLines.forEach((line) => line.cancel()));

export function isAnyLineBusy() {
  return busyLines.size > 0;
}

export class Line {
  /** @type {Progress | null} */
  progress = null;
  /** @type {{ error: Failure, language: string } | null} */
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

  /** Why the last request failed, unless the language has changed since. */
  get error() {
    return this.#failure?.language === language() ? this.#failure.error : null;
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
    const askedIn = language();
    busyLines.add(this);
    try {
      const reply = await call(this.route, body, request.signal, (progress) => {
        this.progress = progress;
        redraw();
      });
      return request.signal.aborted ? null : /** @type {T} */ (reply);
    } catch (thrown) {
      const error = /** @type {Failure} */ (thrown);
      if (!request.signal.aborted) this.#failure = { error, language: askedIn };
      return null;
    } finally {
      if (this.#request === request) this.#settle();
    }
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
  /** @type {T | null} */
  #latest = null;

  /**
   * @param {object | null} body
   * @returns {T | null} The last reply, which stays on show while the next is awaited.
   */
  follow(body) {
    const asked = language() + JSON.stringify(body);
    if (asked !== this.#asked) {
      this.#asked = asked;
      this.send(body).then((reply) => {
        if (asked === this.#asked) this.#latest = /** @type {T | null} */ (reply);
        redraw();
      });
    }
    return this.#latest;
  }

  /** Whether the reply is missing for a reason that asking again may mend. */
  get hasStalled() {
    const isPassing = [undefined, "busy", "not-found"].includes(this.error?.code);
    return Boolean(this.#asked) && !this.isBusy && !this.#latest && isPassing;
  }

  /** Drops the last reply, and asks again even if the request is the same. */
  reset() {
    this.cancel();
    this.#asked = "";
    this.#latest = null;
  }
}
