// "Test": strategies against every secret.

import { h } from "../core/dom.js";
import { count, language, number, t } from "../core/language.js";
import { Line } from "../core/line.js";
import { stored } from "../core/store.js";
import { checkbox, field, form, submit } from "../ui/controls.js";
import { saveButton } from "../ui/files.js";
import { card, columns, hint, row, scroller, sheet, table } from "../ui/layout.js";
import { status } from "../ui/status.js";
import { describeNext, gameName, nextRules, rulesCard } from "./rules.js";
import { style } from "./strategies.js";

/** @import { Strategy } from "./rules.js" */
/**
 * @typedef {object} Measured
 * @property {string} strategy
 * @property {number} repeats
 * @property {number} mean
 * @property {number | null} std_error
 * @property {number} worst
 * @property {number[]} histogram
 */
/**
 * @typedef {object} Results
 * @property {string} game
 * @property {Measured[]} strategies
 * @property {{ en: string, ru: string }} chart
 * @property {{ name: string, text: string }[]} files
 */

const line = new Line("codes");

const [state, update] = stored("codes.test", {
  chosen: ["in-order", "random", "optimal"],
  repeats: 3,
  results: /** @type {Results | null} */ (null),
});

export function test() {
  const { strategies = [], secrets = 0 } = describeNext() ?? {};
  const chosen = strategies.filter(isChosen);
  const setup = form(
    () => run(chosen),
    h(
      "fieldset",
      {},
      h("legend.caption", {}, t("Strategies", "Стратегии")),
      h("div.options", {}, strategies.map(option)),
    ),
    repeats(chosen.some((strategy) => strategy.uses_seed)),
    row(submit(t("Run the test", "Запустить тест"))),
    status(
      line,
      t("Each strategy in turn plays ", "Стратегии играют по очереди, у каждой ") + games(secrets),
    ),
  );
  return [columns(sheet(setup), rulesCard(null)), state.results && results(state.results)];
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
    style(name).label + (practical ? "" : t(" (game too big)", " (игра слишком велика)"));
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

/** @param {Strategy[]} chosen */
async function run(chosen) {
  const strategies = chosen.map(({ name }) => name);
  const request = { game: gameName(nextRules()), strategies, repeats: state.repeats };
  /** @type {Results | null} */
  const reply = await line.send({ action: "test", ...request });
  if (reply) update({ results: reply });
}

/** @param {Results} measured */
function results({ game, strategies, chart, files }) {
  const lengths = Array.from(
    { length: Math.max(...strategies.map(({ worst }) => worst)) },
    (_, index) => index + 1,
  );
  const headings = [
    t("Strategy", "Стратегия"),
    t("Mean", "В среднем"),
    t("Repeats", "Повторов"),
    ...lengths.map(String),
  ];
  const rows = strategies.map(({ strategy, mean, std_error, repeats, histogram }) => [
    [style(strategy).label, " ", h("span.hint", {}, t(null, `(${strategy})`))],
    [h("b", {}, number(mean, 3)), std_error !== null && `\u00a0±\u00a0${number(std_error, 3)}`],
    repeats,
    ...lengths.map((guesses) => (histogram[guesses - 1] ? number(histogram[guesses - 1]) : "–")),
  ]);
  const title = t("Results", "Результаты");
  const alt = t("Chart of the table above", "Диаграмма по таблице выше");
  const src = `data:image/svg+xml,${encodeURIComponent(chart[language()])}`;
  return card(
    title,
    hint(
      h("code", {}, game),
      t(
        ". The mean number of guesses, then how many secrets took 1, 2, 3… guesses, over all repeats.",
        ". Среднее число ходов, а затем сколько чисел отгадано за 1, 2, 3… хода во всех повторах вместе.",
      ),
    ),
    h("div.results", {}, table(title, headings, rows)),
    scroller(alt, h("img.chart", { src, alt })),
    row(files.map((file) => saveButton(`${t("Download", "Скачать")} ${file.name}`, file))),
  );
}
