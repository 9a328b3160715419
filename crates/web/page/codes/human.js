// "You guess": the computer thinks of a number and answers.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Line } from "../core/line.js";
import { focusSoon } from "../core/redraw.js";
import { randomSeed, stored } from "../core/store.js";
import { button, field, form, submit } from "../ui/controls.js";
import { columns, row, sheet } from "../ui/layout.js";
import { notice, status } from "../ui/status.js";
import { answerInWords, inGuesses, logCard, tiles, written } from "./log.js";
import { review } from "./review.js";
import { codeField, gameName, nextRules, rulesCard, rulesInWords } from "./rules.js";

/** @import { AnswerReply, GuessReply } from "../core/replies.js" */
/** @import { Rules } from "./rules.js" */
/** @typedef {AnswerReply & { rules: Rules, seed: number }} Game */

const line = new Line("codes");

const [state, update] = stored("codes.human", {
  typed: "",
  hint: "",
  game: /** @type {Game | null} */ (null),
});

export function youGuess() {
  const { game } = state;
  const isOn = game !== null && game.secret === null;
  const rules = isOn ? game.rules : nextRules();
  const turn = { disabled: !isOn };
  const marks = game?.solved ? Array(game.rules.length).fill("bull") : [];
  const play = sheet(
    row(
      button(t("New game", "Новая игра"), start, { class: !isOn && "primary" }),
      button(t("Give up", "Надоело"), () => game && answer(game, [], true), turn),
    ),
    h(
      "div.stage",
      { "aria-live": "polite" },
      h("p.prompt", {}, prompt(game, rules)),
      tiles(game?.secret ?? "?".repeat(rules.length), marks),
    ),
    form(
      () => game && guess(game),
      row(
        field(t("Your guess", "Ваш вариант"), state.typed, (typed) => update({ typed }), {
          ...codeField(rules),
          ...turn,
          id: "guess",
        }),
        submit(t("Next", "Далее"), turn),
        button(t("Hint", "Подсказка"), () => game && askForHint(game), turn),
      ),
    ),
    status(line),
    state.hint && notice("note", t("Try ", "Попробуйте "), h("code", {}, state.hint), "."),
  );
  return columns(
    [play, game && !isOn && game.log.length > 0 && review(game.rules, game.log)],
    [logCard(game?.log ?? []), rulesCard(isOn ? rules : null)],
  );
}

/**
 * @param {Game | null} game
 * @param {Rules} rules
 */
function prompt(game, rules) {
  const last = game?.log.at(-1);
  if (game?.solved) return `${t("You found it", "Вы отгадали")} ${inGuesses(game.log.length)}.`;
  if (game?.secret) return t("The game is over. The number was:", "Игра окончена. Было загадано:");
  if (last) return `${last.guess}: ${answerInWords(last)}.`;
  const opening = game
    ? t("The computer has a number", "Компьютер загадал число")
    : t("The computer will think of a number", "Компьютер загадает число");
  return `${opening}: ${rulesInWords(rules)}.`;
}

/** @param {Game} game */
function guess(game) {
  // A second Enter finds the field empty, and that is no guess.
  return state.typed.trim() ? answer(game, [state.typed], false) : focusSoon("guess");
}

async function start() {
  await answer({ rules: nextRules(), seed: randomSeed(), log: [] }, [], false);
  focusSoon("guess");
}

/**
 * Nothing changes unless the server accepts the guesses.
 * @param {Pick<Game, "rules" | "seed" | "log">} game
 * @param {string[]} more
 * @param {boolean} giveUp
 */
async function answer({ rules, seed, log }, more, giveUp) {
  const { typed } = state;
  const guesses = [...log.map((entry) => entry.guess), ...more];
  const request = { action: "answer", game: gameName(rules), seed, guesses, give_up: giveUp };
  /** @type {AnswerReply | null} */
  const reply = await line.send(request);
  if (!reply) return;
  const typedSince = state.typed === typed ? "" : state.typed;
  update({ game: { ...reply, rules, seed }, typed: typedSince, hint: "" });
}

/** @param {Game} game */
async function askForHint({ rules, log }) {
  const request = { game: gameName(rules), strategy: "intelligent", turns: written(log) };
  /** @type {GuessReply | null} */
  const reply = await line.send({ action: "guess", ...request });
  if (reply?.guess) update({ hint: reply.guess });
}
