// Giving a task: a pasted statement, or a short form.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Line } from "../core/line.js";
import { stored } from "../core/store.js";
import { button, choice, field, form, select, submit } from "../ui/controls.js";
import { openButton } from "../ui/files.js";
import { disclosure, hint, row, sheet } from "../ui/layout.js";
import { status } from "../ui/status.js";
import { CLASSIC } from "./task.js";

/** @import { Task } from "./task.js" */

const decoder = new Line("text");

const [state, update] = stored("heaps.editor", {
  mode: /** @type {"text" | "form"} */ ("form"),
  text: "",
  ...CLASSIC,
  bust: "",
  last_move: "",
  no_repeat: "",
});

/** @param {string} text */
export function editText(text) {
  update({ mode: "text", text });
}

/**
 * @param {(task: Task) => void} onSolve
 * @param {Line} solver The line on which the task is solved, whose errors are about this input.
 */
export function editor(onSolve, solver) {
  /** @type {[typeof state.mode, string][]} */
  const modes = [
    ["form", t("Fill in the rules", "Задать правила")],
    ["text", t("Paste a statement", "Вставить условие")],
  ];
  const isText = state.mode === "text";
  const understood = solver.error?.task_file;
  /** @param {string} text */
  const open = (text) => {
    editText(text);
    onSolve({ text });
  };
  return sheet(
    choice(t("The task", "Задача"), modes, state.mode, (mode) => update({ mode }), {
      class: "wide untitled",
    }),
    form(
      () => onSolve(isText ? { text: state.text } : { fields: fields() }),
      h("div.stack", { key: state.mode }, isText ? statement() : rules(solver.error?.field)),
      row(
        submit(t("Solve", "Решить")),
        isText && openButton(t("Open a file", "Открыть файл"), decoder, open),
      ),
    ),
    status(decoder),
    status(solver),
    understood &&
      row(
        button(t("Edit what was understood", "Дописать то, что распознано"), () =>
          editText(understood),
        ),
      ),
  );
}

function statement() {
  const label = t("The statement in Russian, or a task file", "Условие задачи или файл задачи");
  const placeholder = "Два игрока, Петя и Ваня, играют в следующую игру…";
  return [
    field(label, state.text, editText, { rows: 10, placeholder }),
    hint(
      t(
        "Paste one question or all three, with the rules from task 19. A pasted answer is checked.",
        "Вставьте один вопрос или все три вместе с правилами из задания 19. Если в тексте есть ответ, он будет проверен.",
      ),
    ),
  ];
}

/** @param {string | undefined} faulty The key of a field with a mistake. */
function rules(faulty) {
  /**
   * @param {string} label
   * @param {keyof typeof CLASSIC | "bust"} key
   * @param {string} placeholder
   */
  const formula = (label, key, placeholder) =>
    field(label, state[key], (text) => update({ [key]: text }), {
      class: "formula",
      placeholder,
      "aria-invalid": String(key === faulty),
    });
  /** @type {[string, string][]} */
  const lastMoves = [
    ["", t("wins", "выигрывает")],
    ["loses", t("loses", "проигрывает")],
  ];
  /** @type {[string, string][]} */
  const bans = [
    ["", t("no ban", "нет запрета")],
    ["opponent", t("the opponent’s last move", "последний ход соперника")],
    ["own", t("one’s own last move", "свой последний ход")],
  ];
  return [
    h(
      "div.pairs",
      {},
      formula(t("Heaps at the start", "Кучи в начале"), "start", "7, S"),
      formula(t("Range", "Диапазон"), "range", "1 <= S <= 69"),
      formula(t("Moves", "Ходы"), "moves", "+1, *2"),
      formula(t("The game ends when", "Игра кончается, когда"), "end", "sum >= 77"),
    ),
    hint(
      t("Two heaps: ", "Две кучи: "),
      h("code", {}, "7, S"),
      t(". A move with a condition: ", ". Ход с условием: "),
      h("code", {}, "/2 if x % 2 == 0"),
      t(". Endings may use ", ". В условии окончания доступны "),
      h("code", {}, "sum, product, largest, smallest"),
      ".",
    ),
    disclosure(
      t("More rules", "Дополнительные правила"),
      h(
        "div.pairs",
        {},
        select(t("The last move", "Последний ход"), lastMoves, state.last_move, (last_move) =>
          update({ last_move }),
        ),
        select(t("May not repeat", "Нельзя повторять"), bans, state.no_repeat, (no_repeat) =>
          update({ no_repeat }),
        ),
        formula(t("Overshoot loses when", "Перебор проигрывает, когда"), "bust", "sum > 112"),
      ),
    ),
  ];
}

/** The form as the fields of a task file, without the empty ones. */
function fields() {
  const { start, range, moves, end, bust, last_move, no_repeat } = state;
  const given = Object.entries({ start, range, end, bust, last_move, no_repeat });
  return { ...Object.fromEntries(given.filter(([, text]) => text.trim())), moves: [moves] };
}
