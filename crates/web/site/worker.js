// Runs the engine, one request at a time. The first message starts it, and each later one is a call.

import start, { Engine } from "engine";

/** Progress is shown only for work that lasts this long, and then this often, in milliseconds. */
const PATIENCE = 300;
const REFRESH = 100;

/** @typedef {{ module: WebAssembly.Module, tree: string }} Start */
/** @typedef {{ route: string, body: ArrayBuffer, language: string }} Call */
/**
 * @typedef {{ progress: string }
 *   | { reply: string, memory: number }
 *   | { crash: "memory" | "fault", cause: string }} Report
 */

/** @type {Promise<{ engine: Engine, memory: WebAssembly.Memory }>} */
let ready;
let nextReport = 0;
/** @type {string | undefined} */
let panic;

/** @param {Report} message */
const report = (message) => postMessage(message);

// What the engine calls while it works.
Object.assign(globalThis, {
  bestplayWorker: {
    /** @param {string} progress */
    progressed(progress) {
      if (performance.now() < nextReport) return;
      nextReport = performance.now() + REFRESH;
      report({ progress });
    },
    /** @param {string} message */
    panicked(message) {
      panic = message;
    },
  },
});

/** @param {MessageEvent<Start | Call>} event */
onmessage = async ({ data }) => {
  if ("module" in data) {
    ready = start({ module_or_path: data.module }).then(({ memory }) => {
      return { engine: new Engine(data.tree), memory };
    });
    return;
  }
  try {
    const { engine, memory } = await ready;
    nextReport = performance.now() + PATIENCE;
    const reply = engine.call(data.route, new Uint8Array(data.body), data.language);
    report({ reply, memory: memory.buffer.byteLength });
  } catch (error) {
    const isTrap = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    const isMemory = panic ? /capacity overflow|alloc/i.test(panic) : isTrap;
    report({ crash: isMemory ? "memory" : "fault", cause: panic ?? String(error) });
  }
};
