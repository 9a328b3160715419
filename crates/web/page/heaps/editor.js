// Giving a task: a pasted statement, or the form.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Line } from "../core/line.js";
import { isSame } from "../core/same.js";
import { button, choice, field, form, submit } from "../ui/controls.js";
import { selectFaultyLine } from "../ui/faulty-line.js";
import { openButton } from "../ui/files.js";
import { hint, row, sheet } from "../ui/layout.js";
import { status } from "../ui/status.js";
import { CLASSIC } from "./form/blanks.js";
import { formFields } from "./form/form.js";
import { clearForm, earlier, fillForm, filler, isEdited, solveText, type, typed } from "./typed.js";

const decoder = new Line("text");

/**
 * @param {() => void} onSolve
 * @param {Line} solver The line on which the task is solved, whose errors are about this input.
 */
export function editor(onSolve, solver) {
  /** @type {[typeof typed.mode, string][]} */
  const modes = [
    ["form", t("Fill in the rules", "Задать правила")],
    ["text", t("Paste a statement", "Вставить условие")],
  ];
  const isText = typed.mode === "text";
  const error = isEdited() ? null : solver.error;
  // With no move, there is no row to show the error in.
  const isShownInForm = !isText && error?.field_path && typed.form.moves.length > 0;
  const open = (/** @type {string} */ text) => {
    solveText(text);
    onSolve();
  };
  if (isText) selectFaultyLine("statement", error);
  return sheet(
    choice(t("The task", "Задача"), modes, typed.mode, (mode) => type({ mode }), {
      class: "wide untitled",
    }),
    status(filler),
    form(
      onSolve,
      h("div.stack", { key: typed.mode }, isText ? statement() : formFields(error)),
      row(
        submit(t("Solve", "Решить")),
        isText && openButton(t("Open a file", "Открыть файл"), decoder, open),
        !isText &&
          (typed.refused !== null || !isSame(typed.form, CLASSIC)) &&
          button(t("Clear the form", "Очистить форму"), clearForm),
        earlier.button(t("Bring back the earlier task", "Вернуть прежнюю задачу")),
      ),
    ),
    status(decoder),
    !isEdited() && !isShownInForm && status(solver),
    error?.code === "not-understood" &&
      row(
        button(t("Finish it in the form", "Дополнить в форме"), () =>
          fillForm({ text: typed.text }, false),
        ),
      ),
  );
}

function statement() {
  const label = t("The statement in Russian, or a task file", "Условие задачи или файл задачи");
  const placeholder = "Два игрока, Петя и Ваня, играют в следующую игру…";
  const props = { id: "statement", rows: 10, placeholder };
  return [
    field(label, typed.text, (text) => type({ text }), props),
    hint(
      t(
        "Paste one question or all three, with the rules from task 19. A pasted answer is checked.",
        "Вставьте один вопрос или все три вместе с правилами из задания 19. Если в тексте есть ответ, он будет проверен.",
      ),
    ),
  ];
}
