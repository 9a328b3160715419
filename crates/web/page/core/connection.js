// Whether the server answers. Once it does not, it is asked now and then until it is back.

import { call } from "./api.js";
import { redraw } from "./redraw.js";

const PROBE_EVERY_MS = 2000;

let isLost = false;
let probeTimer = 0;

export function isConnectionLost() {
  return isLost;
}

/** @param {boolean} answered Whether the latest request got any reply. */
export function noteConnection(answered) {
  clearTimeout(probeTimer);
  if (!answered) probeTimer = setTimeout(probe, PROBE_EVERY_MS);
  isLost = !answered;
  redraw();
}

export function probe() {
  return call("about", null, new AbortController().signal, () => {}).then(
    () => noteConnection(true),
    () => noteConnection(false),
  );
}
