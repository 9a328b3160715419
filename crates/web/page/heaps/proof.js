// Why one start fits a question, or is won or lost.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { button, select } from "../ui/controls.js";
import { card, disclosure, row, scroller } from "../ui/layout.js";
import { results, status } from "../ui/status.js";
import { drawing } from "../viewer/drawing.js";
import { showSoon } from "./show.js";
import { current, newMatch, update } from "./task.js";

/** @import { AnsweredQuestion, MoveTable, Proof, Verdict } from "../core/replies.js" */

const BEST_PLAY = -1;

/** @type {Feed<Proof>} */
const feed = new Feed("heap");
/** Whether to scroll to the proof once it has come. */
let isAwaited = false;

/**
 * Shows the proof of a question's answer.
 * @param {string} start
 * @param {number} question
 * @param {boolean} isInStrip Whether the start is one of the task's own.
 */
export function prove(start, question, isInStrip) {
  const proved = isInStrip ? start : null;
  update({ proved, asked: { start, question, proved } });
  isAwaited = true;
}

/**
 * What was asked for last, or else the question that the strip's start is the answer to.
 * @param {AnsweredQuestion[]} questions
 */
function subject(questions) {
  const { asked, proved } = current;
  if (asked?.proved === proved) return asked;
  if (proved === null) return null;
  const answersIt = (/** @type {AnsweredQuestion} */ { shares_start, witnesses }) =>
    shares_start && witnesses.some(({ start }) => start === proved);
  return { start: proved, question: questions.findIndex(answersIt), proved };
}

/** @param {AnsweredQuestion[]} questions */
export function proof(questions) {
  const asked = subject(questions);
  if (!asked) return null;
  const { start, proved } = asked;
  const question = asked.question === BEST_PLAY ? null : asked.question;
  const reply = feed.follow({ action: "explain", task: current.task, start, question });
  if (isAwaited && !feed.isStale) {
    isAwaited = false;
    showSoon("#proof");
  }
  /** @type {[number, string][]} */
  const subjects = [[BEST_PLAY, t("who wins with best play", "кто выигрывает при лучшей игре")]];
  questions.forEach(({ id, shares_start }, index) => {
    if (shares_start) subjects.push([index, t(`question ${id}`, `вопрос ${id}`)]);
  });
  const choose = (/** @type {number} */ chosen) =>
    update({ asked: { ...asked, question: chosen } });
  const play = () => {
    newMatch({ start });
    location.hash = "#/heaps/play";
  };
  const playLabel = t("Play from this start", "Сыграть с этой позиции");
  const contents = card(
    t("Proof", "Разбор"),
    proved !== null &&
      row(select(t("What to prove", "Что доказать"), subjects, asked.question, choose)),
    status(feed),
    reply &&
      results(
        feed.isStale,
        ...argument(reply),
        proved !== null && row(button(playLabel, play, { class: "primary" })),
      ),
  );
  return h("div", { id: "proof" }, contents);
}

/** @param {Proof} reply */
function argument({ summary, table, svg, verdicts, text }) {
  const asText = t("The proof as text", "Разбор текстом");
  return [
    h("p.prompt", { "aria-live": "polite" }, summary),
    table && moveTable(table),
    drawing(t("Proof tree", "Дерево разбора"), svg),
    h("ul.rules", {}, verdicts.map(verdict)),
    disclosure(asText, scroller(asText, h("pre", {}, text))),
  ];
}

/** @param {MoveTable} table */
function moveTable({ headings, rows }) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map((cells) => {
    const own = cells.filter((cell) => cell.rows > 0);
    const cell = (/** @type {(typeof own)[number]} */ { text, note, rows: rowspan }) =>
      h(
        "td",
        { rowspan, class: note && "last" },
        text.replaceAll(", ", ",\u00a0"),
        note && h("small", {}, note),
      );
    return h("tr", {}, own.map(cell));
  });
  const table = h("table.plays", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
  return scroller(t("Table of moves", "Таблица ходов"), table);
}

/** @param {Verdict} found */
function verdict({ id, fits, reason }) {
  const heading = {
    true: t(`Fits question ${id}`, `Подходит к вопросу ${id}`),
    false: t(`Does not fit question ${id}`, `Не подходит к вопросу ${id}`),
    null: t(`May fit question ${id}`, `Возможно, подходит к вопросу ${id}`),
  }[`${fits}`];
  return h("li", {}, h("b", { class: fits && "good" }, heading), `: ${reason}.`);
}
