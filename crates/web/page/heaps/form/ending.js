// When the game ends, and who has won then.

import { t } from "../../core/language.js";
import { hint } from "../../ui/layout.js";
import { box, group, line, options, unchosen, within } from "./parts.js";

/** @import { Failure } from "../../core/api.js" */
/** @import { EndingForm, Form } from "../../core/replies.js" */
/** @import { Part } from "./parts.js" */

/**
 * @param {Part<Form>} form
 * @param {number} heaps
 * @param {Failure | null} error
 */
export function endingFields(form, heaps, error) {
  const lastMove = form.at("last_move");
  return [
    group(
      t("The game ends when", "Игра кончается, когда"),
      within(error, /^(end|last_move)$/),
      ...threshold(form.at("end"), heaps),
      options(t("Whoever ends the game", "Закончивший игру"), lastMove, {
        unchosen: lastMove.value === "unchosen" && unchosen(),
        wins: t("wins", "выигрывает"),
        loses: t("loses", "проигрывает"),
        overshoot: t("wins, but loses on an overshoot", "выигрывает, если нет перебора"),
      }),
    ),
    lastMove.value === "overshoot" &&
      group(
        t("It is an overshoot, and loses, when", "Перебор, то есть проигрыш, когда"),
        within(error, /^bust$/),
        ...threshold(form.at("bust"), heaps),
      ),
  ];
}

/**
 * @param {Part<EndingForm>} part
 * @param {number} heaps
 */
function threshold(part, heaps) {
  const { measure } = part.value;
  const hasSeveral = heaps > 1 || !["sum", "formula"].includes(measure);
  const measures = options(t("What", "Что"), part.at("measure"), {
    sum: hasSeveral ? t("the sum of the heaps", "сумма куч") : t("the heap", "куча"),
    product: hasSeveral && t("the product of the heaps", "произведение куч"),
    largest: hasSeveral && t("the largest heap", "наибольшая куча"),
    smallest: hasSeveral && t("the smallest heap", "наименьшая куча"),
    formula: t("a formula holds", "верна формула"),
  });
  if (measure === "formula") {
    return [
      line(measures, box(t("Formula", "Формула"), part.at("value"), { class: "formula" })),
      hint(
        t(
          "It may use sum, product, largest and smallest, with “and” and “or”: largest >= 40 or sum = 33.",
          "sum — сумма куч, product — произведение, largest и smallest — наибольшая и наименьшая куча, and — «и», or — «или». Например: largest >= 40 or sum = 33.",
        ),
      ),
    ];
  }
  const signs = options(t("Comparison", "Сравнение"), part.at("sign"), {
    "at-least": t("at least", "не меньше"),
    more: t("more than", "больше"),
    "at-most": t("at most", "не больше"),
    less: t("less than", "меньше"),
    equal: t("exactly", "ровно"),
  });
  return [line(measures, signs, box(t("Number", "Число"), part.at("value"), { class: "brief" }))];
}
