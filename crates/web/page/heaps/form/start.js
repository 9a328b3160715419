// The heaps at the start, and the range of each unknown.

import { h } from "../../core/dom.js";
import { t } from "../../core/language.js";
import { numbers, select } from "../../ui/controls.js";
import { hint } from "../../ui/layout.js";
import { earlier } from "../typed.js";
import { Part, box, fold, line } from "./parts.js";

/** @import { Form, StartForm } from "../../core/replies.js" */

const LONE_LETTER = /(?:^|[^A-Z])([A-Z])(?![A-Z])/g;

/**
 * The letters in the heaps and in the ending, as `exam/src/form/boxes.rs` finds them.
 * @param {StartForm} start
 * @param {Form} form
 */
export function unknowns(start, { end, bust, last_move }) {
  const text = [...start.heaps, end.value, last_move === "overshoot" ? bust.value : ""].join(" ");
  return [...new Set(Array.from(text.toUpperCase().matchAll(LONE_LETTER), (found) => found[1]))];
}

/**
 * @param {Part<StartForm>} start
 * @param {Form} form
 * @param {string} id Tells this start from those of the questions.
 */
export function startFields(start, form, id) {
  const heaps = start.at("heaps");
  const count = heaps.value.length;
  const resize = (/** @type {number} */ length) => {
    const change = () => heaps.set(Array.from({ length }, (_, index) => heaps.value[index] ?? ""));
    if (length < count) earlier.replace(change);
    else change();
  };
  const heap = (/** @type {string} */ _, /** @type {number} */ index) =>
    box(t(`Heap ${index + 1}`, `Куча ${index + 1}`), heaps.at(index), { class: "brief" });
  return [
    h(
      "div.line.heap-sizes",
      {},
      select(t("Heaps", "Куч"), numbers(1, 3), count, resize),
      heaps.value.map(heap),
    ),
    hint(
      t(
        "A heap is a number, or a Latin letter if it is unknown: 7, S, 2S.",
        "Куча — это число или латинская буква, если размер неизвестен: 7, S, 2S.",
      ),
    ),
    ...unknowns(start.value, form).map((name) => range(start.at("bounds"), name)),
    fold(
      `${id}-condition`,
      t("One more condition on the unknowns", "Ещё условие на неизвестные"),
      start.value.condition !== "",
      box(t("Condition on the unknowns", "Условие на неизвестные"), start.at("condition")),
      hint(
        t(
          "For example K + S <= 43, or S % 2 = 0 for an even S.",
          "Например, K + S <= 43 или S % 2 = 0 (S чётное).",
        ),
      ),
    ),
  ];
}

/**
 * @param {Part<StartForm["bounds"]>} all
 * @param {string} name
 */
function range(all, name) {
  const bounds = new Part(all.value[name] ?? { from: "", to: "" }, all.at(name).set);
  const props = { class: "brief", inputmode: "numeric" };
  return line(
    box(t(`${name} from`, `${name} от`), bounds.at("from"), { ...props, placeholder: "1" }),
    box(t(`${name} up to`, `${name} до`), bounds.at("to"), {
      ...props,
      placeholder: t("no limit", "без границы"),
    }),
  );
}
