// "Test": strategies against every secret.

import { h } from "../core/dom.js";
import { count, language, t } from "../core/language.js";
import { Line } from "../core/line.js";
import { revealSoon } from "../core/redraw.js";
import { isSame } from "../core/same.js";
import { stored } from "../core/store.js";
import { checkbox, field, form, submit } from "../ui/controls.js";
import { card, columns, hint, row, sheet } from "../ui/layout.js";
import { results, status } from "../ui/status.js";
import { measurements } from "./results.js";
import { describeNext, gameName, nextRules, rulesCard } from "./rules.js";

/** @import { StrategyDescription as Strategy, TestReply } from "../core/replies.js" */
/** @typedef {{ game: string, strategies: string[], repeats: number }} Order */

const line = new Line("codes");
/** The test under way keeps its own rules, whatever is chosen meanwhile. */
let running = { game: "", secrets: 0 };

const [state, update] = stored("codes.test", {
  chosen: ["in-order", "random", "optimal"],
  repeats: 3,
  results: /** @type {TestReply | null} */ (null),
  /** What the results are for. Results from an older page come without it. */
  order: /** @type {Order | null} */ (null),
});

export function test() {
  const { strategies = [], secrets = 0 } = describeNext() ?? {};
  const chosen = strategies.filter(isChosen);
  const order = orderOf(chosen);
  const setup = form(
    () => run(order, secrets),
    h(
      "fieldset",
      {},
      h("legend.caption", {}, t("Strategies", "Стратегии")),
      h("div.options", {}, strategies.map(option)),
    ),
    repeats(chosen.some((strategy) => strategy.uses_seed)),
    row(submit(t("Run the test", "Запустить тест"))),
    status(line, waitingFor()),
  );
  const isCurrent = state.order ? isSame(state.order, order) : state.results?.game === order.game;
  const stale =
    strategies.length > 0 &&
    !isCurrent &&
    t(
      "These results are for other settings. Run the test again.",
      "Это результаты для других настроек. Запустите тест снова.",
    );
  return [
    columns(sheet(setup), rulesCard(null)),
    state.results &&
      card(t("Results", "Результаты"), results(line.isBusy || stale, measurements(state.results))),
  ];
}

function waitingFor() {
  const each = t("each strategy in turn plays", "стратегии играют по очереди, у каждой");
  return `${running.game}: ${each} ${games(running.secrets)}`;
}

/**
 * @param {Strategy[]} chosen
 * @returns {Order}
 */
function orderOf(chosen) {
  const repeats = chosen.some((strategy) => strategy.uses_seed) ? state.repeats : 1;
  return { game: gameName(nextRules()), strategies: chosen.map(({ name }) => name), repeats };
}

/** @param {Strategy} strategy */
function isChosen({ name, practical }) {
  return practical && state.chosen.includes(name);
}

/** @param {number} amount */
function games(amount) {
  return count(amount, ["game", "games"], ["партия", "партии", "партий"]);
}

/** @param {Strategy} strategy */
function option(strategy) {
  const { name, practical } = strategy;
  const others = state.chosen.filter((other) => other !== name);
  const label =
    strategy.label[language()] + (practical ? "" : t(" (game too big)", " (игра слишком велика)"));
  const toggle = (/** @type {boolean} */ on) => update({ chosen: on ? [...others, name] : others });
  return checkbox(label, isChosen(strategy), toggle, { disabled: !practical });
}

/** @param {boolean} matter */
function repeats(matter) {
  const label = `${t("Repeats", "Повтор опытов")}: ${state.repeats}`;
  const slider = { type: "range", min: 1, max: 10 };
  return [
    field(label, String(state.repeats), (value) => update({ repeats: Number(value) }), slider),
    hint(
      t(
        "Deterministic strategies need no repeats: they play each secret once. ",
        "Детерминированным стратегиям повторы не нужны: они отгадывают каждое число один раз. ",
      ),
      matter
        ? t("Only “at random” is repeated.", "Повторяется только игра «наугад».")
        : t("All those chosen are deterministic.", "Сейчас выбраны только такие."),
    ),
  ];
}

/**
 * @param {Order} order
 * @param {number} secrets
 */
async function run(order, secrets) {
  running = { game: order.game, secrets };
  /** @type {TestReply | null} */
  const reply = await line.send({ action: "test", ...order });
  if (!reply) return;
  update({ results: reply, order });
  revealSoon("means");
}
