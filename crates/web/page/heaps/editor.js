// Giving a task: a pasted statement, or a short form.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Line } from "../core/line.js";
import { receiveLinks } from "../core/link.js";
import { isSame } from "../core/same.js";
import { stored } from "../core/store.js";
import { button, choice, field, form, select, submit } from "../ui/controls.js";
import { selectFaultyLine } from "../ui/faulty-line.js";
import { openButton } from "../ui/files.js";
import { disclosure, hint, row, sheet } from "../ui/layout.js";
import { status } from "../ui/status.js";
import { wayBack } from "../ui/way-back.js";
import { CLASSIC, current, match, setTask, updateMatch } from "./task.js";

/** @import { Task } from "./task.js" */

const decoder = new Line("text");

const NO_FIELDS = {
  start: "",
  range: "",
  moves: "",
  end: "",
  bust: "",
  last_move: "",
  no_repeat: "",
};
const BLANK = { text: "", ...NO_FIELDS, ...CLASSIC };

const [state, update] = stored("heaps.editor", {
  mode: /** @type {"text" | "form"} */ ("form"),
  ...BLANK,
});

const earlier = wayBack("heaps.editor", {
  read: () => ({ typed: { ...state }, task: current.task, game: { ...match } }),
  write: ({ typed, task, game }) => {
    update(typed);
    setTask(task);
    updateMatch(game);
  },
  isBlank: ({ typed, game }) => isSame(typed, { ...BLANK, mode: typed.mode }) && !game.moves.length,
});

receiveLinks("heaps/solve", ({ text, fields }) => {
  if (typeof text === "string") {
    solveText(text);
    return true;
  }
  const given = Object.entries(fields ?? {}).map(([key, value]) => [key, [value].flat()[0]]);
  const isField = (/** @type {unknown[]} */ [key, value]) =>
    Object.hasOwn(NO_FIELDS, String(key)) && typeof value === "string";
  if (given.length === 0 || !given.every(isField)) return false;
  earlier.replace(() => {
    update({ mode: "form", ...NO_FIELDS, ...Object.fromEntries(given) });
    setTask(typedTask());
  });
  return true;
});

/**
 * Puts a text in the box and solves it. What was there can be brought back.
 * @param {string} text
 */
export function solveText(text) {
  earlier.replace(() => {
    editText(text);
    setTask({ text });
  });
}

/** Whether the editor holds something other than the task that was last solved. */
export function isEdited() {
  return !isSame(typedTask(), current.task);
}

/** @returns {Task} */
function typedTask() {
  return state.mode === "text" ? { text: state.text } : { fields: fields() };
}

/** @param {string} text */
function editText(text) {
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
  const error = isEdited() ? null : solver.error;
  const understood = error?.task_file;
  selectFaultyLine("statement", error);
  return sheet(
    choice(t("The task", "Задача"), modes, state.mode, (mode) => update({ mode }), {
      class: "wide untitled",
    }),
    form(
      () => onSolve(typedTask()),
      h("div.stack", { key: state.mode }, isText ? statement() : rules(error?.field)),
      row(
        submit(t("Solve", "Решить")),
        isText && openButton(t("Open a file", "Открыть файл"), decoder, solveText),
        earlier.button(t("Bring back the earlier task", "Вернуть прежнюю задачу")),
      ),
    ),
    status(decoder),
    !isEdited() && status(solver),
    understood &&
      row(
        button(t("Edit what was understood", "Дописать то, что распознано"), () =>
          earlier.replace(() => editText(understood)),
        ),
      ),
  );
}

function statement() {
  const label = t("The statement in Russian, or a task file", "Условие задачи или файл задачи");
  const placeholder = "Два игрока, Петя и Ваня, играют в следующую игру…";
  return [
    field(label, state.text, editText, { id: "statement", rows: 10, placeholder }),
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
