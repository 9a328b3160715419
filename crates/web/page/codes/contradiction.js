// Answers that no number fits, and the single corrections that would mend them.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, select } from "../ui/controls.js";
import { row } from "../ui/layout.js";
import { notice } from "../ui/status.js";
import { correct, state, update } from "./computer-game.js";
import { answerInWords } from "./log.js";

/**
 * @param {import("./log.js").Turn[]} turns
 * @param {import("./computer-game.js").Contradiction} found
 */
export function contradiction(turns, { turn, repairs }) {
  const suspects = [...new Set(repairs.map((repair) => repair.turn))];
  const where = suspects.join(", ").replace(/, (\d+)$/, t(" or $1", " или $1"));
  /** @type {[number, string][]} */
  const options = repairs.map((repair, index) => [
    index,
    `${repair.turn}. ${turns[repair.turn - 1].guess}: ${answerInWords(repair)}`,
  ]);
  return notice(
    "warning",
    h(
      "p",
      {},
      t(
        `The answers contradict each other: after turn ${turn} no number fits them all. If only one is wrong, it is that of turn ${where}. Undo, or correct it here.`,
        `Ответы противоречат друг другу: после хода ${turn} под них не подходит ни одно число. Если ошибка одна, то она в ходе ${where}. Отмените ход или исправьте ответ здесь.`,
      ),
    ),
    row(
      select(t("The right answer", "Верный ответ"), options, state.repair, (repair) =>
        update({ repair }),
      ),
      button(t("Correct", "Исправить"), () => correct(repairs[state.repair])),
    ),
  );
}
