// The workers that run the engine. Each call has one to itself, so none waits for another.

/** As many calls as the server takes on, and one more for a quick move. */
const MAX_WORKERS = 4;
/** A worker never gives memory back, so one that has grown past this is not kept. */
const MAX_KEPT_BYTES = 128 << 20;

/** @type {Worker[]} */
const idle = [];
/** @type {(() => void)[]} */
const waiting = [];
let busy = 0;

/** @param {string} text */
function fromBase64(text) {
  // Where the browser has it, its own decoder is many times as fast.
  const own = Reflect.get(Uint8Array, "fromBase64");
  if (own) return /** @type {Uint8Array<ArrayBuffer>} */ (own(text));
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** @param {string} id An element that site/build.js has packed. */
function unpack(id) {
  const bytes = fromBase64(document.getElementById(id)?.textContent ?? "");
  // A Blob would take the bytes to another process and back.
  const packed = new Response(bytes).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip")));
}

async function loadParts() {
  const [source, module, tree] = await Promise.all([
    unpack("worker").text(),
    unpack("engine").arrayBuffer().then(WebAssembly.compile),
    unpack("classic-tree").text(),
  ]);
  return {
    url: URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
    module,
    tree,
  };
}

const parts = loadParts();

/** A worker with nothing to do. It fails in a browser that is too old for the engine. */
export async function borrowWorker() {
  const { url, module, tree } = await parts;
  while (busy >= MAX_WORKERS) await new Promise((wake) => waiting.push(() => wake(null)));
  // The latest one has the searches of the game under way.
  let worker = idle.pop();
  if (!worker) {
    worker = new Worker(url);
    worker.postMessage({ module, tree });
  }
  busy++;
  return worker;
}

/**
 * @param {Worker} worker
 * @param {number} memory Its bytes, or Infinity for one that is still working or has crashed.
 */
export function returnWorker(worker, memory) {
  worker.onmessage = worker.onerror = null;
  if (memory > MAX_KEPT_BYTES) worker.terminate();
  else idle.push(worker);
  busy--;
  waiting.shift()?.();
}

// The first call finds a worker ready. If there can be none, that call says so.
borrowWorker().then(
  (worker) => returnWorker(worker, 0),
  () => {},
);
