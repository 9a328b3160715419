// What every part of the form is built from.

import { h } from "../../core/dom.js";
import { t } from "../../core/language.js";
import { redraw } from "../../core/redraw.js";
import { button, field, select } from "../../ui/controls.js";
import { stack } from "../../ui/layout.js";
import { notice } from "../../ui/status.js";
import { earlier } from "../typed.js";

/** @import { Child, Props } from "../../core/dom.js" */
/** @import { Failure } from "../../core/api.js" */

/** @type {Set<string>} The folds that are open. */
const unfolded = new Set();

/**
 * One value within the form, and the way to change it.
 * @template T
 */
export class Part {
  /**
   * @param {T} value
   * @param {(value: T) => void} set
   */
  constructor(value, set) {
    this.value = value;
    this.set = set;
  }

  /**
   * @template {keyof T} K
   * @param {K} key
   * @returns {Part<T[K]>}
   */
  at(key) {
    const changed = (/** @type {T[K]} */ inner) => {
      const copy = structuredClone(this.value);
      copy[key] = inner;
      return copy;
    };
    return new Part(this.value[key], (inner) => this.set(changed(inner)));
  }
}

/**
 * @param {string} label
 * @param {Part<string>} part
 * @param {Props} props
 */
export function box(label, part, props = {}) {
  return field(label, part.value, part.set, props);
}

/**
 * @template {string} T
 * @param {string} label
 * @param {Part<T>} part
 * @param {Partial<Record<T, string | false>>} labels An option that is false is left out.
 */
export function options(label, part, labels) {
  const offered = /** @type {[T, string][]} */ (Object.entries(labels).filter(([, text]) => text));
  return select(label, offered, part.value, part.set);
}

/** The label of an option that says that nothing is chosen yet. */
export function unchosen() {
  return t("— choose —", "— выберите —");
}

/**
 * Controls side by side, as far as there is room.
 * @param {Child[]} children
 */
export function line(...children) {
  return h("div.line", {}, ...children);
}

/**
 * @template T
 * @param {string} label
 * @param {Part<T[]>} list
 * @param {T} item
 */
export function adder(label, list, item) {
  return button(label, () => list.set([...list.value, item]), { class: "adder" });
}

/**
 * What it removes can be brought back.
 * @template T
 * @param {string} label
 * @param {Part<T[]>} list
 * @param {number} index
 */
export function remover(label, list, index) {
  const remove = () => list.set(list.value.filter((_, other) => other !== index));
  const props = { class: "remover", "aria-label": label, title: label };
  return button("×", () => earlier.replace(remove), props);
}

/**
 * Controls under one heading. A mistake in them is shown here, beside them.
 * @param {string} legend
 * @param {Failure | false | null} mistake
 * @param {Child[]} children
 */
export function group(legend, mistake, ...children) {
  return h(
    "fieldset.group",
    { class: mistake && "faulty" },
    h("legend", {}, legend),
    stack(mistake && notice("warning", mistake.message), ...children),
  );
}

/**
 * The error, if it is in a field whose path matches.
 * @param {Failure | null} error
 * @param {RegExp} path
 */
export function within(error, path) {
  return path.test(error?.field_path ?? "") && error;
}

/**
 * Controls that few tasks need. They are never hidden while they hold something.
 * @param {string} id
 * @param {string} summary
 * @param {boolean} isUsed
 * @param {Child[]} children
 */
export function fold(id, summary, isUsed, ...children) {
  if (isUsed) unfolded.add(id);
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!unfolded.delete(id)) unfolded.add(id);
    redraw();
  };
  const heading = h("summary", { onclick }, summary);
  return h("details", { open: unfolded.has(id) }, heading, stack(...children));
}
