// The moves, each with its heap and its conditions.

import { t } from "../../core/language.js";
import { checkbox } from "../../ui/controls.js";
import { hint, row } from "../../ui/layout.js";
import { newMove } from "./blanks.js";
import { adder, box, fold, group, line, options, remover, unchosen, within } from "./parts.js";

/** @import { Failure } from "../../core/api.js" */
/** @import { GuardForm, MoveForm } from "../../core/replies.js" */
/** @import { Part } from "./parts.js" */

/** @type {GuardForm} */
const NEW_GUARD = { kind: "even", value: "" };
const NUMBER = { class: "brief", inputmode: "numeric" };

/**
 * @param {Part<MoveForm[]>} moves
 * @param {number} heaps
 * @param {Failure | null} error
 */
export function moveFields(moves, heaps, error) {
  const move = (/** @type {MoveForm} */ { kind, heap }, /** @type {number} */ index) => {
    const [part, number] = [moves.at(index), index + 1];
    return group(
      t(`Move ${number}`, `Ход ${number}`),
      within(error, new RegExp(`^moves-${index}$`)),
      remover(t(`Remove move ${number}`, `Удалить ход ${number}`), moves, index),
      line(
        options(t("Action", "Действие"), part.at("kind"), actions(kind, heaps)),
        amounts(part),
        (heaps > 1 || heap !== "any") && target(part.at("heap"), heaps),
      ),
      advice(kind),
      conditions(part, index, heaps),
    );
  };
  return [...moves.value.map(move), row(adder(t("Add a move", "Добавить ход"), moves, newMove()))];
}

/**
 * @param {MoveForm["kind"]} chosen
 * @param {number} heaps
 */
function actions(chosen, heaps) {
  const hasOthers = heaps > 1 || chosen.endsWith("others");
  return {
    unchosen: chosen === "unchosen" && unchosen(),
    add: t("add", "добавить"),
    take: t("take", "убрать"),
    multiply: t("multiply", "умножить"),
    "divide-down": t("divide, rounding down", "разделить, округлив вниз"),
    "divide-up": t("divide, rounding up", "разделить, округлив вверх"),
    "take-part": t("take a part: a half, a third…", "убрать часть: половину, треть…"),
    "add-any": t("add any number from … to …", "добавить от … до …"),
    "take-any": t("take any number from … to …", "убрать от … до …"),
    "add-others": hasOthers && t("add as many as the rest hold", "добавить, сколько в другой куче"),
    "take-others": hasOthers && t("take as many as the rest hold", "убрать, сколько в другой куче"),
    pass: t("pass", "пропустить ход"),
    formula: t("something else, as a formula", "другое, формулой"),
  };
}

/** @param {Part<MoveForm>} move */
function amounts(move) {
  const [value, most] = [move.at("value"), move.at("most")];
  switch (move.value.kind) {
    case "add":
    case "take":
      return [box(t("How many", "Сколько"), value, NUMBER)];
    case "multiply":
    case "divide-down":
    case "divide-up":
      return [box(t("By", "На сколько"), value, { ...NUMBER, inputmode: "decimal" })];
    case "take-part":
      return [box(t("One part in", "Одну часть из"), value, NUMBER)];
    case "add-any":
    case "take-any":
      return [box(t("From", "От"), value, NUMBER), box(t("To", "До"), most, { class: "brief" })];
    case "formula":
      return [box(t("New size", "Новый размер"), value, { class: "formula" })];
    default:
      return [];
  }
}

/** @param {MoveForm["kind"]} kind */
function advice(kind) {
  if (kind === "formula") {
    return hint(
      t(
        "x is the heap and y the rest: x*2 + 1, or x*x. To take any divisor: x - k for k in 1..x if x % k = 0.",
        "x — эта куча, y — остальные: x*2 + 1 или x*x. Убрать любой делитель: x - k for k in 1..x if x % k = 0.",
      ),
    );
  }
  return (
    kind.endsWith("any") &&
    hint(t("For up to half of the heap, write x/2.", "Если не больше половины кучи, пишите x/2."))
  );
}

/**
 * @param {Part<MoveForm["heap"]>} heap
 * @param {number} heaps
 */
function target(heap, heaps) {
  return options(t("Which heap", "В какой куче"), heap, {
    any: t("any one", "в любой одной"),
    first: t("the first", "в первой"),
    second: t("the second", "во второй"),
    third: (heaps > 2 || heap.value === "third") && t("the third", "в третьей"),
    all: t("all at once", "во всех сразу"),
  });
}

/**
 * @param {Part<MoveForm>} move
 * @param {number} index
 * @param {number} heaps
 */
function conditions(move, index, heaps) {
  const [list, once] = [move.at("conditions"), move.at("once")];
  const condition = (/** @type {GuardForm} */ _, /** @type {number} */ item) =>
    line(
      guard(list.at(item), heaps),
      remover(t("Remove the condition", "Удалить условие"), list, item),
    );
  return fold(
    `move-${index}`,
    t("Not always allowed", "Разрешён не всегда"),
    list.value.length > 0 || once.value,
    list.value.map(condition),
    row(adder(t("Add a condition", "Добавить условие"), list, NEW_GUARD)),
    checkbox(t("Once in a game, between both", "Один раз за игру на двоих"), once.value, once.set),
  );
}

/**
 * @param {Part<GuardForm>} part
 * @param {number} heaps
 */
function guard(part, heaps) {
  const { kind } = part.value;
  const hasOthers = heaps > 1 || /smaller|larger/.test(kind);
  return [
    options(t("Only if the heap", "Только если куча"), part.at("kind"), {
      even: t("is even", "чётная"),
      odd: t("is odd", "нечётная"),
      multiple: t("is a multiple of", "кратна числу"),
      "not-multiple": t("is not a multiple of", "не кратна числу"),
      "at-least": t("is at least", "не меньше числа"),
      "at-most": t("is at most", "не больше числа"),
      "becomes-at-least": t("becomes at least", "станет не меньше числа"),
      "becomes-at-most": t("becomes at most", "станет не больше числа"),
      smaller: hasOthers && t("is smaller than the rest", "меньше другой"),
      larger: hasOthers && t("is larger than the rest", "больше другой"),
      "not-larger": hasOthers && t("is no larger than the rest", "не больше другой"),
      "not-smaller": hasOthers && t("is no smaller than the rest", "не меньше другой"),
      formula: t("fits a formula", "подходит под формулу"),
    }),
    /multiple|at-/.test(kind) && box(t("Number", "Число"), part.at("value"), NUMBER),
    kind === "formula" &&
      box(t("Formula", "Формула"), part.at("value"), {
        class: "formula",
        placeholder: "x % 5 = 2",
      }),
  ];
}
