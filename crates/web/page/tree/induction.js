// The reasoning, one decision at a time. The newest step stands right under the drawing.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { revealSoon } from "../core/redraw.js";
import { button } from "../ui/controls.js";
import { disclosure, hint, row } from "../ui/layout.js";
import { notice } from "../ui/status.js";

/**
 * @param {import("../core/replies.js").TreeView} tree
 * @param {number} shown How many steps have been taken.
 * @param {(shown: number) => void} onStep
 */
export function induction({ steps, conclusion, paradox }, shown, onStep) {
  const isDone = shown === steps.length;
  const lines = (/** @type {string[]} */ texts) => texts.map((text) => h("p", {}, text));
  /** @param {number} step */
  const show = (step) => {
    onStep(step);
    revealSoon("step");
  };
  const newest =
    shown === 0
      ? hint(
          t(
            "Begin with the last decision, where nothing is left to foresee, and work back to the first.",
            "Начнём с последнего решения, где уже нечего предугадывать, и дойдём до первого.",
          ),
        )
      : [
          hint(t(`Step ${shown} of ${steps.length}`, `Шаг ${shown} из ${steps.length}`)),
          h("p", {}, steps[shown - 1].text),
        ];
  const taken = steps.slice(0, shown).map(({ text }) => h("li", {}, text));
  return [
    row(
      button(t("Next step", "Следующий шаг"), () => show(shown + 1), {
        class: "primary",
        disabled: isDone,
      }),
      button(t("Back", "Назад"), () => show(shown - 1), { disabled: shown === 0 }),
      isDone
        ? button(t("Start again", "Сначала"), () => show(0), { disabled: shown === 0 })
        : button(t("Show all", "Показать всё"), () => show(steps.length)),
    ),
    h("div.step", { id: "step", "aria-live": "polite" }, newest),
    isDone && notice("success", lines(conclusion)),
    isDone && paradox.length > 0 && notice("note", lines(paradox)),
    shown > 1 && disclosure(t("The steps so far", "Пройденные шаги"), h("ol.steps", {}, taken)),
  ];
}
