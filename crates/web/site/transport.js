// Stands in for page/core/api.js in the one-file site: a call goes to a worker, not to a server.

import { language, t } from "../page/core/language.js";
import { borrowWorker, returnWorker } from "./workers.js";

/** A cancelled call may run on for this long, since a quick one is cheaper than a new worker. */
const GRACE_MS = 200;

/** @type {typeof import("../page/core/api.js").call} */
export async function call(route, body, signal, onProgress) {
  const payload = body instanceof Blob ? body : new Blob([JSON.stringify(body)]);
  const request = { route, body: await payload.arrayBuffer(), language: language() };
  const worker = await borrowWorker().catch((cause) => Promise.reject(tooOld(cause)));
  if (signal.aborted) {
    returnWorker(worker, 0);
    throw signal.reason;
  }
  const reply = JSON.parse(await exchange(worker, request, signal, onProgress));
  if (reply.error) throw Object.assign(new Error(), reply.error);
  return reply;
}

/**
 * @param {Worker} worker
 * @param {import("./worker.js").Call} request
 * @param {AbortSignal} signal
 * @param {Parameters<typeof call>[3]} onProgress
 * @returns {Promise<string>}
 */
function exchange(worker, request, signal, onProgress) {
  return new Promise((resolve, reject) => {
    let timer = 0;
    /** @param {number} memory */
    const release = (memory) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      returnWorker(worker, memory);
    };
    const abort = () => {
      reject(signal.reason);
      timer = setTimeout(release, GRACE_MS, Infinity);
    };
    signal.addEventListener("abort", abort);
    /** @param {MessageEvent<import("./worker.js").Report>} event */
    worker.onmessage = ({ data }) => {
      if ("progress" in data) {
        if (!signal.aborted) onProgress(JSON.parse(data.progress));
      } else if ("reply" in data) {
        release(data.memory);
        resolve(data.reply);
      } else {
        release(Infinity);
        reject(data.crash === "memory" ? outOfMemory() : fault(data.cause));
      }
    };
    worker.onerror = ({ message }) => {
      release(Infinity);
      reject(fault(message));
    };
    worker.postMessage(request, [request.body]);
  });
}

function outOfMemory() {
  const message = t(
    "This device has too little memory for that. Ask for less; your work is kept.",
    "На этом устройстве не хватило памяти. Уменьшите задачу: всё введённое сохранено.",
  );
  return Object.assign(new Error(message), { code: "over-budget" });
}

/** @param {string} cause */
function fault(cause) {
  const message = t(`bestplay failed: ${cause}`, `Сбой в bestplay: ${cause}`);
  return Object.assign(new Error(message), { code: "internal" });
}

/** @param {unknown} cause */
function tooOld(cause) {
  const message = t(
    "This browser cannot run the page. Update it, or open the file in Chrome, Firefox or Safari.",
    "Этот браузер не может запустить страницу. Обновите его или откройте файл в Chrome, Firefox или Safari.",
  );
  return Object.assign(new Error(message, { cause }), { code: "internal" });
}
