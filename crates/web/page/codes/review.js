// A finished game: how much each guess narrowed things, and what it lost against the best play.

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
/** @type {Feed<GameReview>} The same with the losses, whose search can take seconds. */
const searched = new Feed("codes");

/**
 * @param {import("./rules.js").Rules} rules
 * @param {import("./log.js").Turn[]} turns
 */
export function review(rules, turns) {
  const title = t("Review", "Разбор партии");
  const request = { action: "review", game: gameName(rules), turns: written(turns) };
  const reply = feed.follow({ ...request, quick: true });
  const headings = [
    t("Candidates", "Вариантов"),
    t("Your guess", "Ваш ход"),
    t("Leaves fewest", "Оставляет меньше"),
  ];
  return card(
    title,
    status(feed),
    reply && !feed.isStale && table(title, headings, reply.turns.map(cells)),
    hint(
      t(
        "Beside each guess is how many candidates it leaves on average. The rest is luck.",
        "Рядом с ходом указано, сколько вариантов он оставляет в среднем. Остальное — везение.",
      ),
    ),
    reply && !feed.isStale && losses(request),
  );
}

/** @param {object} request */
function losses(request) {
  const title = t("What each guess cost", "Цена каждого хода");
  const reply = searched.follow(request);
  const headings = [t("Your guess", "Ваш ход"), t("Lost", "Потеря"), t("Better", "Лучше")];
  return h(
    "section.stack.ruled",
    { "aria-label": title },
    h("h3", {}, title),
    status(searched),
    reply &&
      !searched.isStale && [table(title, headings, reply.turns.map(lossCells)), lossHint(reply)],
  );
}

/** @param {ReviewedTurn} turn */
function lossCells({ guess, lost, before, better_guess }) {
  return [
    h("code", {}, guess),
    lost === null ? "–" : number(lost / before, lost === 0 ? 0 : 3),
    better_guess ? h("code", {}, better_guess) : lost !== null && h("span.good", {}, "✓"),
  ];
}

/** @param {GameReview} reply */
function lossHint({ against, turns }) {
  return hint(
    t(
      "The loss is how many more guesses the game takes on average after yours than ",
      "Потеря — на сколько ходов в среднем партия после вашего хода длиннее, чем ",
    ),
    against === "optimal"
      ? t("with the best play.", "при лучшей игре.")
      : t(
          "with a search ahead, which is not proven best and can be beaten.",
          "при переборе вперёд. Он не всегда находит лучший ход, поэтому потеря бывает отрицательной.",
        ),
    turns.some(({ lost }) => lost === null) &&
      t(
        " A dash: too many candidates to search.",
        " Прочерк: вариантов слишком много для перебора.",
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
