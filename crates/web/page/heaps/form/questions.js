// The questions: what is known, and what to find.

import { t } from "../../core/language.js";
import { checkbox } from "../../ui/controls.js";
import { hint, row } from "../../ui/layout.js";
import { earlier } from "../typed.js";
import { newQuestion } from "./blanks.js";
import { claimFields } from "./claims.js";
import {
  Part,
  adder,
  box,
  fold,
  group,
  line,
  options,
  remover,
  unchosen,
  within,
} from "./parts.js";
import { startFields, unknowns } from "./start.js";

/** @import { Failure } from "../../core/api.js" */
/** @import { Form, QuestionForm } from "../../core/replies.js" */

const EXAM_IDS = ["19", "20", "21"];

/**
 * @param {Part<Form>} form
 * @param {string[]} players
 * @param {Failure | null} error
 */
export function questionFields(form, players, error) {
  const questions = form.at("questions");
  const fields = (/** @type {QuestionForm} */ question, /** @type {number} */ index) => {
    const [part, id] = [questions.at(index), question.id.trim() || index + 1];
    const names = unknowns(question.start ?? form.value.start, form.value);
    return group(
      t(`Question ${id}`, `Вопрос ${id}`),
      within(error, new RegExp(`^question-${index}-`)),
      remover(t(`Remove question ${id}`, `Удалить вопрос ${id}`), questions, index),
      ...claimFields(part.at("clauses"), players, index),
      names.length > 0 && wanted(part, names),
      details(part, form.value, index, names),
    );
  };
  const taken = questions.value.map(({ id }) => id);
  const next = newQuestion(EXAM_IDS.find((id) => !taken.includes(id)) ?? "");
  return [
    ...questions.value.map(fields),
    taken.length === 0 &&
      hint(
        t(
          "With no questions here, the usual three of tasks 19–21 are answered.",
          "Пока вопросов нет, решаются три обычных вопроса заданий 19–21.",
        ),
      ),
    row(adder(t("Add a question", "Добавить вопрос"), questions, next)),
  ];
}

/**
 * @param {Part<QuestionForm>} question
 * @param {string[]} names
 */
function wanted(question, names) {
  const { answer } = question.value;
  const counts = Object.entries({ two: "два", three: "три", four: "четыре", five: "пять" });
  const several = counts.flatMap(([count, russian]) => [
    [`${count}-smallest`, t(`the ${count} least values`, `${russian} наименьших`)],
    [`${count}-largest`, t(`the ${count} greatest values`, `${russian} наибольших`)],
  ]);
  return line(
    options(t("What to find", "Что найти"), question.at("answer"), {
      "": answer === "" && unchosen(),
      min: t("the least value", "наименьшее значение"),
      max: t("the greatest value", "наибольшее значение"),
      "min-max": t("the least and the greatest", "наименьшее и наибольшее"),
      all: t("all the values", "все значения"),
      count: t("how many values there are", "количество значений"),
      sum: t("the sum of the values", "сумму значений"),
      product: t("the product of the values", "произведение значений"),
      ...Object.fromEntries(several),
    }),
    names.length > 1 && quantity(question, names),
  );
}

/**
 * @param {Part<QuestionForm>} question
 * @param {string[]} names
 */
function quantity(question, names) {
  return box(t("Of what", "Какой величины"), question.at("of"), { placeholder: names.join(" + ") });
}

/**
 * @param {Part<QuestionForm>} question
 * @param {Form} form
 * @param {number} index
 * @param {string[]} names
 */
function details(question, form, index, names) {
  const { then, order, of, expect, start } = question.value;
  const ownStart = (/** @type {boolean} */ isOwn) => {
    if (isOwn) question.at("start").set(form.start);
    else earlier.replace(() => question.at("start").set(null));
  };
  const isDescending = order === "descending";
  const result = new Part(then || (isDescending ? order : ""), (key) => {
    const [then, order] = key === "descending" ? ["", key] : [key, ""];
    question.set({ ...question.value, then, order });
  });
  return fold(
    `question-${index}`,
    t("More about this question", "Подробнее о вопросе"),
    Boolean(then || isDescending || expect || start || (of && names.length === 1)),
    names.length > 0 &&
      options(t("What to write down", "Что записать в ответ"), result, {
        "": t("the values, ascending", "значения по возрастанию"),
        descending: t("the values, descending", "значения по убыванию"),
        sum: t("their sum", "их сумму"),
        product: t("their product", "их произведение"),
        difference: t("their difference", "их разность"),
        start: t("the heaps at the start", "кучи в начале игры"),
        "first-move": t("the heaps after the winning move", "кучи после выигрышного хода"),
      }),
    line(
      box(t("Its number", "Номер"), question.at("id"), { class: "brief" }),
      names.length === 1 && quantity(question, names),
      names.length > 0 && box(t("An answer to check", "Ответ для проверки"), question.at("expect")),
    ),
    checkbox(t("It has a start of its own", "Своя начальная позиция"), start !== null, ownStart),
    start && startFields(new Part(start, question.at("start").set), form, `question-${index}`),
  );
}
