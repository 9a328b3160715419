// The results of a test: a table of means, and for each strategy how long its games were.

import { h } from "../core/dom.js";
import { number, t } from "../core/language.js";
import { saveButton } from "../ui/files.js";
import { hint, row, table } from "../ui/layout.js";
import { style } from "./strategies.js";

/** @import { Measured, TestReply } from "../core/replies.js" */

/** @param {TestReply} measured */
export function measurements({ game, strategies, files }) {
  const headings = [t("Strategy", "Стратегия"), t("Mean", "В среднем"), t("Worst", "Максимум")];
  const rows = strategies.map(({ strategy, mean, interval, worst }) => [
    style(strategy).label,
    [h("b", {}, number(mean, 3)), interval && ` ±\u00a0${number(interval[1] - mean, 3)}`],
    worst,
  ]);
  const longest = Math.max(...strategies.map(({ worst }) => worst));
  const tallest = Math.max(...strategies.flatMap(shares));
  return [
    hint(
      t("Guesses to find a secret in ", "Сколько ходов нужно на число в игре "),
      h("code", {}, game),
      ".",
    ),
    h("div", { id: "means" }, table(t("Results", "Результаты"), headings, rows)),
    strategies.some(({ interval }) => interval) &&
      hint(
        t(
          "A strategy that plays at random gets a different mean in each repeat. “±” gives a 95% confidence interval (Student’s t): about 19 such intervals in 20 hold the true mean. With few repeats it is rough, and more make it narrower.",
          "У игры наугад среднее в каждом повторе своё. «±» задаёт 95%-й доверительный интервал (по Стьюденту): истинное среднее попадает примерно в 19 таких интервалов из 20. При малом числе повторов оценка грубая; чем их больше, тем интервал уже.",
        ),
      ),
    h("h3", {}, t("How many games took 1, 2, 3… guesses", "Сколько партий длилось 1, 2, 3… хода")),
    h(
      "div.charts",
      {},
      strategies.map((one) => chart(one, longest, tallest)),
    ),
    row(files.map((file) => saveButton(`${t("Download", "Скачать")} ${file.name}`, file))),
  ];
}

/** @param {Measured} measured */
function shares({ histogram }) {
  const games = histogram.reduce((sum, games) => sum + games, 0);
  return histogram.map((bar) => bar / games);
}

/**
 * The bars lie down, so that any number of them fits a phone. All charts share their scales.
 * @param {Measured} measured
 * @param {number} longest
 * @param {number} tallest
 */
function chart(measured, longest, tallest) {
  const { strategy, repeats, histogram } = measured;
  const heights = shares(measured);
  const bars = Array.from({ length: longest }, (_, index) =>
    h(
      "li",
      {},
      h("span", {}, index + 1),
      h("progress", { max: tallest, value: heights[index] ?? 0, "aria-hidden": "true" }),
      h("span.amount", {}, histogram[index] ? number(histogram[index]) : "–"),
    ),
  );
  const repeated = repeats > 1 && t(` (${repeats} repeats together)`, ` (повторов: ${repeats})`);
  const caption = h("figcaption", {}, h("b", {}, style(strategy).label), repeated);
  return h("figure.chart", {}, caption, h("ol", {}, bars));
}
