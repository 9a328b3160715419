// Answers that no number fits, and the single corrections that would mend them.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, select } from "../ui/controls.js";
import { row } from "../ui/layout.js";
import { notice } from "../ui/status.js";
import { NO_REPAIR, correct, state, update } from "./computer-game.js";
import { answerInWords } from "./log.js";

/** @import { Contradiction, Repair } from "../core/replies.js" */
/** @import { Turn } from "./log.js" */

/**
 * @param {Turn[]} turns
 * @param {Contradiction} found
 */
export function contradiction(turns, { turn, repairs }) {
  const cause = t(
    `The answers contradict each other: after turn ${turn} no number fits them all. `,
    `Ответы противоречат друг другу: после хода ${turn} под них не подходит ни одно число. `,
  );
  const suspects = [...new Set(repairs.map((repair) => repair.turn))];
  const where = suspects.join(", ").replace(/, (\d+)$/, t(" or $1", " или $1"));
  const advice = t(
    `If only one is wrong, it is that of turn ${where}. Only you know which: count again, then undo or correct it here.`,
    `Если ошибка одна, то она в ходе ${where}. Где именно, знаете только вы: пересчитайте, а затем отмените ход или исправьте ответ здесь.`,
  );
  return notice("warning", h("p", {}, cause, advice), chooser(turns, repairs));
}

/**
 * Any of the repairs may be the true one, so none is chosen for the user.
 * @param {Turn[]} turns
 * @param {Repair[]} repairs
 */
function chooser(turns, repairs) {
  /** @type {[number, string][]} */
  const options = repairs.map((repair, index) => [
    index,
    `${repair.turn}. ${turns[repair.turn - 1].guess}: ${answerInWords(repair)}`,
  ]);
  options.unshift([NO_REPAIR, t("choose one", "выберите")]);
  const chosen = repairs[state.chosenRepair];
  return row(
    select(
      t("Possible corrections", "Возможные исправления"),
      options,
      state.chosenRepair,
      (chosenRepair) => update({ chosenRepair }),
    ),
    button(t("Correct", "Исправить"), () => correct(chosen), { disabled: !chosen }),
  );
}
