// "Computer guesses": the player thinks of a number and answers.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, checkbox, choice, field, form, numbers, submit } from "../ui/controls.js";
import { columns, hint, row, sheet } from "../ui/layout.js";
import { status } from "../ui/status.js";
import * as actions from "./computer-game.js";
import { contradiction } from "./contradiction.js";
import { answerInWords, inGuesses, logCard, tiles } from "./log.js";
import { codeField, nextRules, rulesCard, rulesInWords } from "./rules.js";
import { styleCard } from "./style-card.js";

/** @import { Game } from "./computer-game.js" */
/** @import { Rules } from "./rules.js" */

const { line, state, update } = actions;

export function computerGuesses() {
  const { game } = state;
  const isOn = Boolean(game?.guess || game?.contradiction);
  const rules = game && isOn ? game.rules : nextRules();
  const found = game?.solved && game.log.at(-1)?.guess;
  const marks = found ? Array(found.length).fill("bull") : [];
  return columns(
    sheet(
      row(
        button(t("New game", "Новая игра"), actions.start, { class: !isOn && "primary" }),
        button(t("Quit", "Выход"), actions.quit, { disabled: !isOn }),
      ),
      h(
        "div.stage",
        { "aria-live": "polite" },
        h("p.prompt", {}, prompt(game, rules)),
        tiles(game?.guess ?? (found || "?".repeat(rules.length)), marks),
      ),
      game?.contradiction && contradiction(game.log, game.contradiction),
      form(actions.next, answer(rules), status(line, thinking())),
      form(actions.calculate, check(rules)),
    ),
    [
      styleCard(state.style, actions.chooseStyle),
      logCard(game?.log ?? []),
      rulesCard(isOn ? rules : null),
    ],
  );
}

/**
 * @param {Game | null} game
 * @param {Rules} rules
 */
function prompt(game, rules) {
  const turns = game?.log.length ?? 0;
  if (game?.guess)
    return t(`Guess ${turns + 1}. Is it this one?`, `Ход ${turns + 1}. Это ваше число?`);
  if (game?.solved) return t(`Found ${inGuesses(turns)}.`, `Отгадано ${inGuesses(turns)}.`);
  if (game?.contradiction) return t("No number is left.", "Подходящих чисел не осталось.");
  const ended = game?.quit ? t("The game is over. ", "Игра окончена. ") : "";
  return `${ended}${t("Think of a number", "Загадайте число")}: ${rulesInWords(rules)}.`;
}

function thinking() {
  return t("The computer is working out its strategy…", "Компьютер просчитывает стратегию…");
}

/** @param {Rules} rules */
function answer(rules) {
  const options = numbers(0, rules.length);
  const turn = { disabled: !state.game?.guess };
  const counts = { ...turn, class: "numbers" };
  const canUndo = state.game?.log.length && !state.game.quit;
  return [
    row(
      choice(t("Bulls", "Быки"), options, state.bulls, (bulls) => update({ bulls }), counts),
      choice(t("Cows", "Коровы"), options, state.cows, (cows) => update({ cows }), counts),
    ),
    row(
      submit(t("Next", "Далее"), turn),
      button(t("Undo", "Отменить ход"), actions.undo, { disabled: !canUndo }),
    ),
  ];
}

/** @param {Rules} rules */
function check(rules) {
  const helper = { disabled: !state.check || !state.game?.guess };
  /** @param {Partial<typeof state>} changes */
  const edit = (changes) => update({ ...changes, calculated: null });
  return h(
    "div.stack.ruled",
    {},
    checkbox(t("Check my answers", "Включить проверку"), state.check, (check) => edit({ check })),
    field(t("Your number", "Загаданное вами число"), state.secret, (secret) => edit({ secret }), {
      ...codeField(rules),
      disabled: !state.check,
    }),
    row(
      button(t("Calculate", "Рассчитать, сколько быков и коров"), actions.calculate, helper),
      button(t("Fill in", "Ввести"), actions.fillIn, helper),
      h("output", {}, state.calculated && answerInWords(state.calculated)),
    ),
    hint(
      t(
        "It only checks your answers: the strategy never sees it.",
        "Число нужно только для проверки ваших ответов. Стратегия его не видит.",
      ),
    ),
  );
}
