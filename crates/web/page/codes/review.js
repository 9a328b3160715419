// A finished game: how much each guess narrowed things, beside the best guess.

import { h } from "../core/dom.js";
import { number, t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { card, hint, table } from "../ui/layout.js";
import { status } from "../ui/status.js";
import { written } from "./log.js";
import { gameName } from "./rules.js";

/** @import { GameReview, ReviewedTurn } from "../core/replies.js" */

/** @type {Feed<GameReview>} */
const feed = new Feed("codes");

/**
 * @param {import("./rules.js").Rules} rules
 * @param {import("./log.js").Turn[]} turns
 */
export function review(rules, turns) {
  const title = t("Review", "Разбор партии");
  const reply = feed.follow({ action: "review", game: gameName(rules), turns: written(turns) });
  const headings = [
    t("Candidates", "Вариантов"),
    t("Your guess", "Ваш ход"),
    t("Best guess", "Лучший ход"),
  ];
  return card(
    title,
    status(feed),
    reply && !feed.isStale && table(title, headings, reply.turns.map(cells)),
    hint(
      t(
        "Beside each guess is how many candidates it leaves on average. The best guess leaves the fewest; the rest is luck.",
        "Рядом с ходом указано, сколько вариантов он оставляет в среднем. Лучший ход оставляет меньше всех, остальное — везение.",
      ),
    ),
  );
}

/** @param {ReviewedTurn} turn */
function cells(turn) {
  // With one candidate left every guess leaves one, but only that candidate wins.
  const isBest =
    turn.before > 1 ? turn.expected <= turn.best_expected : turn.guess === turn.best_guess;
  return [
    `${number(turn.before)}\u00a0→\u00a0${number(turn.after)}`,
    rated(turn.guess, turn.expected),
    isBest
      ? h("span.good", {}, t("✓ as good", "✓ не хуже"))
      : rated(turn.best_guess, turn.best_expected),
  ];
}

/**
 * @param {string} guess
 * @param {number} expected
 */
function rated(guess, expected) {
  return [h("code", {}, guess), " ", h("span.hint", {}, `≈\u00a0${number(expected, 1)}`)];
}
