// Nothing that the user typed or played is replaced without a way back.

import { isSame } from "../core/same.js";
import { stored } from "../core/store.js";
import { button } from "./controls.js";

const MAX_KEPT = 10;

/**
 * @template T
 * @param {string} name The name under which the earlier work is stored.
 * @param {object} work
 * @param {() => T} work.read The work as it is now, as plain JSON.
 * @param {(work: T) => void} work.write
 * @param {(work: T) => boolean} work.isBlank Whether it holds nothing of the user's.
 */
export function wayBack(name, { read, write, isBlank }) {
  const [state, update] = stored(`${name}.earlier`, { kept: /** @type {T[]} */ ([]) });

  /**
   * Makes a change that replaces the work, and keeps what was there.
   * @param {() => void} change
   */
  function replace(change) {
    const before = structuredClone(read());
    change();
    if (isBlank(before) || isSame(before, read())) return;
    const others = state.kept.filter((work) => !isSame(work, before));
    update({ kept: [before, ...others].slice(0, MAX_KEPT) });
  }

  /** What it displaces goes to the end of the queue, so going back loses nothing either. */
  function bringBack() {
    const [latest, ...older] = state.kept;
    const displaced = structuredClone(read());
    const isKept = isBlank(displaced) || state.kept.some((work) => isSame(work, displaced));
    write(latest);
    update({ kept: isKept ? older : [...older, displaced] });
  }

  return {
    replace,
    /**
     * Shown only while there is something to bring back.
     * @param {string} label
     */
    button: (label) => state.kept.length > 0 && button(label, bringBack, { class: "way-back" }),
  };
}
