// The task that "Solve" and "Play" share, and the game of it that is under way.

import { isSame } from "../core/same.js";
import { randomSeed, stored } from "../core/store.js";
import { CLASSIC } from "./form/blanks.js";

/** @typedef {{ text: string } | { form: unknown } | { fields: object }} Task */

export const [current, update] = stored("heaps.task", {
  task: /** @type {Task} */ ({ form: CLASSIC }),
  /** Which page of the strip is on show. */
  page: 0,
  /** The start that is chosen in the strip. */
  proved: /** @type {string | null} */ (null),
  /** The question to prove for a start, for as long as `proved` stays what it was then. */
  asked: /** @type {{ start: string, question: number, proved: string | null } | null} */ (null),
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
  update({ task, page: 0, proved: null, asked: null });
  newMatch({ start: null });
}

/** @param {Partial<typeof match>} changes */
export function newMatch(changes) {
  updateMatch({ ...changes, typed: null, moves: [], seed: randomSeed() });
}
