// One call to the server. If the work becomes a job, the call follows it to its result.

import { language } from "./language.js";

/** @typedef {import("./replies.js").Working} Progress */
/** @typedef {Omit<import("./replies.js").Failure, "code"> & { code?: string }} Failure */

const STILL_WORKING = 202;
/** The server answers sooner than this even when it is busy, if only to say that it is working. */
const TIMEOUT_MS = 10_000;

/**
 * @param {string} route
 * @param {object | null} body JSON, a file, or null to only read.
 * @param {AbortSignal} signal Aborting it also cancels the job.
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<unknown>} It fails with a `Failure`, worded for the user. Its code is
 *   `unreachable` if no reply came.
 */
export async function call(route, body, signal, onProgress) {
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  let reply = await exchange(route, body ? { method: "POST", body: payload, signal } : { signal });
  if (reply.status === STILL_WORKING) {
    const job = `jobs/${reply.json.job}`;
    signal.addEventListener("abort", () => {
      // If this is lost, the server drops the job once nobody asks about it.
      fetch(`/api/v1/${job}`, { method: "DELETE", keepalive: true }).catch(() => {});
    });
    while (reply.status === STILL_WORKING) {
      onProgress(reply.json);
      reply = await exchange(job, { signal });
    }
  }
  if (reply.json.error) throw Object.assign(new Error(), reply.json.error);
  return reply.json;
}

/**
 * @param {string} route
 * @param {RequestInit} options
 */
async function exchange(route, options) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  options.signal?.addEventListener("abort", abort);
  try {
    options.signal?.throwIfAborted();
    const headers = { "Accept-Language": language() };
    const response = await fetch(`/api/v1/${route}`, {
      ...options,
      headers,
      signal: request.signal,
    });
    return { status: response.status, json: await response.json() };
  } catch (cause) {
    throw Object.assign(new Error("no reply", { cause }), { code: "unreachable" });
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", abort);
  }
}
