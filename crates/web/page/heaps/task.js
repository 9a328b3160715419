// The task that "Solve" and "Play" share, and the game of it that is under way.

import { isSame } from "../core/same.js";
import { randomSeed, stored } from "../core/store.js";

/** @typedef {{ text: string } | { fields: object }} Task */

export const CLASSIC = { start: "S", range: "1 <= S <= 20", moves: "+1, +3, *2", end: "sum >= 21" };

export const [current, update] = stored("heaps.task", {
  task: /** @type {Task} */ ({ fields: { ...CLASSIC, moves: [CLASSIC.moves] } }),
  /** Which page of the strip is on show. */
  page: 0,
  /** The start whose proof is on show. */
  proved: /** @type {string | null} */ (null),
});

export const [match, updateMatch] = stored("heaps.match", {
  /** Null for the task's first start. */
  start: /** @type {string | null} */ (null),
  /** What is in the start field, until a new game takes it. */
  typed: /** @type {string | null} */ (null),
  /** How many moves come before the user's first. */
  side: 0,
  opponent: "perfect",
  seed: randomSeed(),
  /** Up to the user's last move. The seed fixes the computer's reply to it. */
  moves: /** @type {number[]} */ ([]),
});

/**
 * The same task again leaves its game as it is.
 * @param {Task} task
 */
export function setTask(task) {
  if (isSame(task, current.task)) return;
  update({ task, page: 0, proved: null });
  newMatch({ start: null });
}

/** @param {Partial<typeof match>} changes */
export function newMatch(changes) {
  updateMatch({ ...changes, typed: null, moves: [], seed: randomSeed() });
}
