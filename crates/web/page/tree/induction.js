// The reasoning, one decision at a time.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "../ui/controls.js";
import { card, hint, row } from "../ui/layout.js";
import { notice } from "../ui/status.js";

/**
 * @param {import("./explorer.js").Tree} tree
 * @param {number} shown How many steps have been taken.
 * @param {(shown: number) => void} show
 */
export function induction({ steps, conclusion, paradox }, shown, show) {
  const isDone = shown === steps.length;
  const lines = (/** @type {string[]} */ texts) => texts.map((text) => h("p", {}, text));
  return card(
    t("Backward induction", "Обратная индукция"),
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
    hint(
      shown === 0
        ? t(
            "Begin with the last decision, where nothing is left to foresee, and work back to the first.",
            "Начнём с последнего решения, где уже нечего предугадывать, и дойдём до первого.",
          )
        : t(`Step ${shown} of ${steps.length}`, `Шаг ${shown} из ${steps.length}`),
    ),
    h(
      "ol.steps",
      { "aria-live": "polite" },
      steps.slice(0, shown).map(({ text }) => h("li", {}, text)),
    ),
    isDone && notice("success", lines(conclusion)),
    isDone && paradox.length > 0 && notice("note", lines(paradox)),
  );
}
