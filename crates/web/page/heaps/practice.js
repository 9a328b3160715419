// "Practice": a generated task, and a check of the typed answers.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { randomSeed, stored } from "../core/store.js";
import { button, field, form, select, submit } from "../ui/controls.js";
import { card, columns, hint, row, sheet } from "../ui/layout.js";
import { results, status } from "../ui/status.js";
import { wayBack } from "../ui/way-back.js";
import { solveText } from "./typed.js";
import { FIRST_KIND, kinds } from "./kinds.js";
import { question, verdict } from "./parts.js";

/** @import { Practice, PracticeCheck, PracticeQuestion } from "../core/replies.js" */

/** @type {Feed<Practice>} */
const feed = new Feed("heap");

const [state, update] = stored("heaps.practice", {
  kind: FIRST_KIND,
  seed: randomSeed(),
  typed: /** @type {Record<string, string>} */ ({}),
  /** The answers as they were when "Check" was last pressed. */
  answers: /** @type {string[]} */ ([]),
});

const earlier = wayBack("heaps.practice", {
  read: () => ({ ...state }),
  write: update,
  isBlank: ({ typed }) => Object.values(typed).every((answer) => !answer.trim()),
});

export function practice() {
  const { kind, seed, answers } = state;
  const task = feed.follow({ action: "practice", kind, seed, answers });
  const check = () => update({ answers: task?.questions.map(({ id }) => state.typed[id] ?? "") });
  return columns(
    sheet(
      results(
        feed.isStale,
        h(
          "div.stack.statement",
          {},
          task?.rules.map((paragraph) => h("p", {}, paragraph)),
        ),
        task &&
          form(
            check,
            task.questions.map(asked),
            row(submit(t("Check", "Проверить"))),
            hint(
              t(
                "Write several numbers with spaces, or together as on the exam’s form.",
                "Несколько чисел пишите через пробел или слитно, как в бланке.",
              ),
            ),
          ),
      ),
      status(feed),
    ),
    card(
      t("The task", "Задача"),
      select(t("Kind of game", "Вид игры"), kinds(), kind, newTask),
      row(
        button(t("New task", "Новая задача"), () => newTask(kind)),
        button(
          t("Show the solution", "Показать решение"),
          () => task && !feed.isStale && solve(task.statement),
        ),
        earlier.button(t("Back to the earlier task", "Вернуть прежнюю задачу")),
      ),
    ),
  );
}

/** @param {string} kind */
function newTask(kind) {
  earlier.replace(() => update({ kind, seed: randomSeed(), typed: {}, answers: [] }));
  feed.reset();
}

/** @param {string} text */
function solve(text) {
  solveText(text);
  location.hash = "#/heaps/solve";
}

/**
 * @param {PracticeQuestion} asked
 * @param {number} index
 */
function asked({ id, text, check }, index) {
  const typed = state.typed[id] ?? "";
  const type = (/** @type {string} */ answer) =>
    update({ typed: { ...state.typed, [id]: answer } });
  return question(
    id,
    text,
    field(t(`Answer to ${id}`, `Ответ на задание ${id}`), typed, type, { class: "formula short" }),
    typed === state.answers[index] && !feed.isStale && marked(check),
  );
}

/** @param {PracticeCheck | null} check Null for a blank answer. */
function marked(check) {
  if (!check) return hint(t("No answer is given.", "Ответ не введён."));
  return verdict(check.is_right ? t("Right.", "Верно.") : t("Not right.", "Неверно."), check);
}
