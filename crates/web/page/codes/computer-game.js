// The state of "Computer guesses", and what its controls do.

import { Line } from "../core/line.js";
import { randomSeed, stored } from "../core/store.js";
import { written } from "./log.js";
import { gameName, nextRules } from "./rules.js";

/** @import { GuessReply, LoggedTurn, Repair, Score } from "../core/replies.js" */
/** @import { Turn } from "./log.js" */
/** @import { Rules } from "./rules.js" */
/** @typedef {{ rules: Rules, seed: number, log: LoggedTurn[] }} Played */
/** @typedef {Played & Partial<GuessReply> & { quit?: true, repaired?: Repaired }} Game */
/** @typedef {{ before: Game, turns: number }} Repaired A correction, and the turns that it left. */

export const NO_REPAIR = -1;

const NEW_TURN = {
  bulls: 0,
  cows: 0,
  calculated: /** @type {Score | null} */ (null),
  /** Which correction of a contradiction is selected. */
  chosenRepair: NO_REPAIR,
};

export const line = new Line("codes");

export const [state, update] = stored("codes.computer", {
  style: "random",
  check: true,
  secret: "",
  ...NEW_TURN,
  game: /** @type {Game | null} */ (null),
});

/** Whether the request under way is for an opening guess. */
let isStarting = false;

export function start() {
  return play({ rules: nextRules(), seed: randomSeed() }, [], null);
}

/**
 * An opening that has not been answered yet is made again in the new style.
 * @param {string} style
 */
export function chooseStyle(style) {
  const { game, bulls, cows } = state;
  const isUnanswered = game?.guess && game.log.length === 0 && bulls + cows === 0;
  update({ style });
  if (line.isBusy && isStarting) return start();
  if (!line.isBusy && isUnanswered) return play(game, [], null);
}

export function next() {
  const { game, bulls, cows } = state;
  if (game?.guess) return continueWith(game, [...game.log, { guess: game.guess, bulls, cows }]);
}

/** @param {Repair} repair */
export async function correct({ turn, bulls, cows }) {
  const { game } = state;
  if (!game) return;
  const turns = game.log.map((old, index) => (index + 1 === turn ? { ...old, bulls, cows } : old));
  const next = await continueWith(game, turns);
  if (next) update({ game: { ...next, repaired: { before: game, turns: next.log.length } } });
}

/** Takes back the last correction, or else the last answer, whose guess is asked again. */
export function undo() {
  const last = state.game?.log.at(-1);
  if (!state.game || !last) return;
  const { rules, seed, log, repaired } = state.game;
  const { guess, bulls, cows } = last;
  line.cancel();
  if (repaired?.turns === log.length) return update({ game: repaired.before, ...NEW_TURN });
  const game = { rules, seed, repaired, log: log.slice(0, -1), guess };
  update({ game, ...NEW_TURN, bulls, cows });
}

export function quit() {
  if (!state.game) return;
  const { rules, seed, log } = state.game;
  line.cancel();
  update({ game: { rules, seed, log, quit: true }, ...NEW_TURN });
}

export async function calculate() {
  const { game, secret } = state;
  if (!game?.guess) return;
  isStarting = false;
  const request = { action: "score", game: gameName(game.rules), guess: game.guess, secret };
  /** @type {Score | null} */
  const calculated = await line.send(request);
  if (secret === state.secret) update({ calculated });
}

export async function fillIn() {
  if (!state.calculated) await calculate();
  update({ ...state.calculated });
}

/**
 * @param {Game} game
 * @param {Turn[]} turns
 */
function continueWith(game, turns) {
  return play(game, turns, state.check ? state.secret : null);
}

/**
 * Nothing changes unless the server accepts the turns.
 * @param {Pick<Game, "rules" | "seed" | "repaired">} game
 * @param {Turn[]} turns
 * @param {string | null} secret
 */
async function play({ rules, seed, repaired }, turns, secret) {
  isStarting = turns.length === 0;
  const request = { game: gameName(rules), strategy: state.style, turns: written(turns) };
  /** @type {GuessReply | null} */
  const reply = await line.send({ action: "guess", ...request, seed, secret });
  const game = reply && { ...reply, rules, seed, repaired };
  if (game) update({ game, ...NEW_TURN });
  return game;
}
