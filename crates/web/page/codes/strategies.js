// What the page calls each strategy, and how it explains it.

import { t } from "../core/language.js";

/** @returns {Record<string, { label: string, summary: string }>} */
export function styles() {
  return {
    "in-order": {
      label: t("in order", "по порядку"),
      summary: t(
        "Names the lowest number that fits all the answers.",
        "Называет наименьшее число, которое подходит под все ответы.",
      ),
    },
    random: {
      label: t("at random", "наугад"),
      summary: t(
        "Names any number that fits all the answers.",
        "Называет любое число, которое подходит под все ответы.",
      ),
    },
    intelligent: {
      label: t("intelligently", "интеллектуально"),
      summary: t(
        "Plays the optimal strategy, or searches ahead where the game is too big to solve.",
        "Играет оптимально, а если игра слишком велика для точного решения — с перебором вперёд.",
      ),
    },
    minimax: {
      label: t("minimax", "минимакс"),
      summary: t(
        "Knuth’s rule: leaves the fewest candidates after the worst answer.",
        "Правило Кнута: оставляет меньше всего вариантов при худшем ответе.",
      ),
    },
    "expected-size": {
      label: t("expected size", "средний остаток"),
      summary: t(
        "Leaves the fewest candidates on average.",
        "Оставляет меньше всего вариантов в среднем.",
      ),
    },
    entropy: {
      label: t("entropy", "энтропия"),
      summary: t(
        "Asks the question whose answer carries the most information.",
        "Задаёт вопрос, ответ на который несёт больше всего информации.",
      ),
    },
    "most-parts": {
      label: t("most parts", "больше ответов"),
      summary: t(
        "Names the number that can get the most different answers.",
        "Называет число, на которое возможно больше всего разных ответов.",
      ),
    },
    smart: {
      label: t("search ahead", "перебор вперёд"),
      summary: t(
        "Plays out the few most promising guesses to the end, and takes the best.",
        "Просчитывает до конца несколько самых многообещающих ходов и выбирает лучший.",
      ),
    },
    optimal: {
      label: t("optimal", "оптимально"),
      summary: t(
        "Proven best: no strategy needs fewer guesses on average.",
        "Доказано, что ни одна стратегия не тратит в среднем меньше ходов.",
      ),
    },
  };
}

/** @param {string} name A strategy, perhaps with parameters, such as `smart:width=8`. */
export function style(name) {
  return styles()[name.split(":")[0]] ?? { label: name, summary: "" };
}
