// The computer's players, the same for heaps and for Chomp.

import { t } from "../core/language.js";

/** @returns {[string, string][]} */
export function opponents() {
  return [
    ["perfect", t("perfect: never errs", "идеальный: не ошибается")],
    ["lookahead", t("lookahead: sees three moves", "расчётливый: видит на три хода")],
    ["greedy", t("greedy: sees a win in one", "жадный: видит победу в один ход")],
    ["random", t("random: any move", "случайный: ходит как попало")],
  ];
}
