// "Solve": the rules as understood, the answers, and every start.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { saveButton } from "../ui/files.js";
import { card, hint, row, stack } from "../ui/layout.js";
import { shareButton } from "../ui/share.js";
import { notice, results } from "../ui/status.js";
import { editor, isEdited } from "./editor.js";
import { question, ruleList, verdict } from "./parts.js";
import { proof } from "./proof.js";
import { strip } from "./strip.js";
import { current, setTask } from "./task.js";

/** @typedef {import("./parts.js").Check & { expect: number[], decided: boolean }} Key */
/** @typedef {{ id: string, text: string, answer: string, solutions: string, key: Key | null }} Question */
/**
 * @typedef {object} Solved
 * @property {string[]} rules
 * @property {string[]} warnings
 * @property {Question[]} questions
 * @property {string | null} wins_in_one
 * @property {string} task_file
 */

/** @type {Feed<Solved>} */
const feed = new Feed("heap");

export function solve() {
  const solved = feed.follow({ action: "solve", task: current.task });
  /** @param {import("./task.js").Task} task */
  const onSolve = (task) => {
    feed.reset();
    setTask(task);
  };
  const note = t(
    "These answers are for the task as it was before your changes. Press “Solve”.",
    "Это ответы к прежней задаче. Нажмите «Решить».",
  );
  const isStale = isEdited() || feed.isStale;
  return [
    h(
      "div.columns.even",
      {},
      stack(
        editor(onSolve, feed),
        solved && results(isEdited() ? note : isStale, understood(solved)),
      ),
      solved && results(isEdited() ? note : isStale, answers(solved)),
    ),
    solved && results(isStale, strip(), current.proved !== null && proof(current.proved)),
  ];
}

/** @param {Solved} solved */
function understood({ rules, warnings, task_file }) {
  return card(
    t("The rules as understood", "Как поняты правила"),
    ruleList(rules),
    warnings.map((warning) => notice("warning", warning)),
    row(
      saveButton(t("Save as a task file", "Сохранить файл задачи"), {
        name: "task.toml",
        text: task_file,
      }),
      shareButton("heaps/solve", current.task),
    ),
  );
}

/** @param {Solved} solved */
function answers({ questions, wins_in_one }) {
  return card(
    t("Answers", "Ответы"),
    wins_in_one &&
      hint(t("A win in one move from: ", "Победа в один ход из позиций: "), wins_in_one),
    questions.map(({ id, text, answer, solutions, key }) =>
      question(
        id,
        text,
        h("p", {}, t("Answer: ", "Ответ: "), h("b.answer", {}, answer)),
        hint(t("All that fit: ", "Все подходящие значения: "), solutions),
        key && keyCheck(key),
      ),
    ),
  );
}

/** @param {Key} key */
function keyCheck(key) {
  const given = key.expect.join(" ");
  if (!key.decided) {
    const unchecked = `The given answer, ${given}, cannot be checked.`;
    return verdict(t(unchecked, `Приведённый ответ ${given} проверить нельзя.`), key);
  }
  const heading = key.is_right
    ? t(`The given answer, ${given}, is right.`, `Приведённый ответ ${given} верен.`)
    : t(`The given answer, ${given}, is wrong.`, `Приведённый ответ ${given} неверен.`);
  return verdict(heading, key);
}
