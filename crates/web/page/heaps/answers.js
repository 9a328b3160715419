// The answers to a task, with all that they do and do not rest on.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "../ui/controls.js";
import { saveButton } from "../ui/files.js";
import { card, hint, row } from "../ui/layout.js";
import { shareButton } from "../ui/share.js";
import { notice } from "../ui/status.js";
import { question, ruleList, verdict } from "./parts.js";
import { prove } from "./proof.js";
import { sentence } from "./refused.js";
import { current, setTask } from "./task.js";
import { earlier, fillForm, type, typed, typedTask } from "./typed.js";

/** @import { AnsweredQuestion, FullRange, KeyCheck, Solved } from "../core/replies.js" */

/** @param {Solved} solved */
export function answers({ questions, wins_in_one, warnings, full_range, passed_over }) {
  return card(
    t("Answers", "Ответы"),
    warnings.map((warning) => notice("warning", sentence(warning))),
    full_range && typed.mode === "form" && rangeWarning(full_range),
    wins_in_one &&
      hint(t("A win in one move from: ", "Победа в один ход из позиций: "), wins_in_one),
    questions.map(answer),
    passed_over.length > 0 &&
      notice(
        "note",
        h("b", {}, t("Not used in these answers", "Не учтено в этих ответах")),
        h("div.passed-over", { tabindex: 0 }, ruleList(passed_over)),
      ),
  );
}

/** @param {Solved} solved */
export function understood({ rules, task_file }) {
  const file = { name: "task.toml", text: task_file };
  return card(
    t("The rules as understood", "Как поняты правила"),
    ruleList(rules),
    row(
      "text" in current.task &&
        button(t("Change in the form", "Изменить в форме"), () => fillForm(current.task, true)),
      saveButton(t("Save as a task file", "Сохранить файл задачи"), file),
      shareButton("heaps/solve", current.task),
    ),
  );
}

/**
 * @param {AnsweredQuestion} asked
 * @param {number} index
 */
function answer({ id, text, answer, decided, solutions, key, witnesses, shares_start }, index) {
  const proofs = witnesses.map(({ start, label }) => {
    const name = t("Proof", "Разбор") + (label && `: ${label}`);
    return button(name, () => prove(start, index, shares_start));
  });
  return question(
    id,
    text,
    h("p", {}, t("Answer: ", "Ответ: "), h("b.answer", { class: !decided && "unsure" }, answer)),
    hint(t("All that fit: ", "Все подходящие значения: "), solutions),
    key && keyCheck(key),
    proofs.length > 0 && row(proofs),
  );
}

/** @param {KeyCheck} key */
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

/** @param {FullRange} range */
function rangeWarning({ name, from, to, message }) {
  const widen = () => {
    const { form } = typed;
    const bounds = { ...form.start.bounds, [name]: { from, to } };
    type({ form: { ...form, start: { ...form.start, bounds } } });
    setTask(typedTask());
  };
  return notice(
    "warning",
    h("p", {}, sentence(message)),
    button(t("Use the whole range", "Взять весь диапазон"), () => earlier.replace(widen)),
  );
}
