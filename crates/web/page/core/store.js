// State that survives a reload. Each browser tab has its own games; preferences are shared.

import { redraw } from "./redraw.js";

/** Raised when a stored shape changes, so that older state is ignored and not misread. */
const FORMAT = 1;

/**
 * Returns the state, and a function that changes some of its fields and redraws.
 * @template {object} T
 * @param {string} name
 * @param {T} initial
 * @param {"sessionStorage" | "localStorage"} storage
 * @returns {[Readonly<T>, (changes: Partial<T>) => void]}
 */
export function stored(name, initial, storage = "sessionStorage") {
  const key = `bestplay.${FORMAT}.${name}`;
  const state = { ...initial };
  ifPossible(() => Object.assign(state, JSON.parse(window[storage].getItem(key) ?? "{}")));
  /** @param {Partial<T>} changes */
  const update = (changes) => {
    Object.assign(state, changes);
    ifPossible(() => window[storage].setItem(key, JSON.stringify(state)));
    redraw();
  };
  return [state, update];
}

/** @param {() => void} useStorage */
function ifPossible(useStorage) {
  try {
    useStorage();
  } catch {
    // Storage is switched off or full. The page still works until it is reloaded.
  }
}

export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
