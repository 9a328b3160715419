// The state of "Computer guesses", and what its controls do.

import { Line } from "../core/line.js";
import { randomSeed, stored } from "../core/store.js";
import { written } from "./log.js";
import { gameName, nextRules } from "./rules.js";

/** @import { Answer, Entry, Turn } from "./log.js" */
/** @import { Rules } from "./rules.js" */
/** @typedef {Answer & { turn: number }} Repair */
/** @typedef {{ turn: number, repairs: Repair[] }} Contradiction */
/**
 * @typedef {object} Reply
 * @property {Entry[]} log
 * @property {string | null} [guess]
 * @property {boolean} [solved]
 * @property {Contradiction | null} [contradiction]
 */
/** @typedef {Reply & { rules: Rules, seed: number, quit?: true }} Game */

const NEW_TURN = {
  bulls: 0,
  cows: 0,
  calculated: /** @type {Answer | null} */ (null),
  /** Which correction of a contradiction is selected. */
  repair: 0,
};

export const line = new Line("codes");

export const [state, update] = stored("codes.computer", {
  style: "random",
  check: true,
  secret: "",
  ...NEW_TURN,
  game: /** @type {Game | null} */ (null),
});

export function start() {
  return play(nextRules(), randomSeed(), [], null);
}

export function next() {
  const { game, bulls, cows } = state;
  if (game?.guess) return continueWith(game, [...game.log, { guess: game.guess, bulls, cows }]);
}

/** @param {Repair} repair */
export function correct({ turn, bulls, cows }) {
  const { game } = state;
  if (!game) return;
  const turns = game.log.map((old, index) => (index + 1 === turn ? { ...old, bulls, cows } : old));
  return continueWith(game, turns);
}

/** Takes back the last answer, and asks the same guess again. */
export function undo() {
  const last = state.game?.log.at(-1);
  if (!state.game || !last) return;
  const { rules, seed, log } = state.game;
  const { guess, bulls, cows } = last;
  line.cancel();
  update({ game: { rules, seed, log: log.slice(0, -1), guess }, ...NEW_TURN, bulls, cows });
}

export function quit() {
  if (!state.game) return;
  const { rules, seed, log } = state.game;
  line.cancel();
  update({ game: { rules, seed, log, quit: true }, ...NEW_TURN });
}

export async function calculate() {
  const { game, secret } = state;
  if (!game) return;
  const request = { action: "score", game: gameName(game.rules), guess: game.guess, secret };
  /** @type {Answer | null} */
  const calculated = await line.send(request);
  update({ calculated });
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
  return play(game.rules, game.seed, turns, state.check ? state.secret : null);
}

/**
 * Nothing changes unless the server accepts the turns.
 * @param {Rules} rules
 * @param {number} seed
 * @param {Turn[]} turns
 * @param {string | null} secret
 */
async function play(rules, seed, turns, secret) {
  const request = { game: gameName(rules), strategy: state.style, turns: written(turns) };
  /** @type {Reply | null} */
  const reply = await line.send({ action: "guess", ...request, seed, secret });
  if (reply) update({ game: { ...reply, rules, seed }, ...NEW_TURN });
}
