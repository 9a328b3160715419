// Labelled controls. All are native elements, so the keyboard and screen readers work as usual.

import { h } from "../core/dom.js";
import { noteAction } from "../core/line.js";

/** @import { Child, Props } from "../core/dom.js" */

/** @param {Event} event */
const target = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * @param {(event: Event) => unknown} handle
 * @returns {(event: Event) => void}
 */
const action = (handle) => (event) => {
  noteAction();
  handle(event);
};

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props} props
 */
export function button(label, onclick, props = {}) {
  return h("button.button", { type: "button", onclick: action(() => onclick()), ...props }, label);
}

/**
 * The main button of a form, which Enter presses too.
 * @param {string} label
 * @param {Props} props
 */
export function submit(label, props = {}) {
  return h("button.button.primary", { type: "submit", ...props }, label);
}

/**
 * @param {() => unknown} onSubmit
 * @param {Child[]} children
 */
export function form(onSubmit, ...children) {
  const onsubmit = action((event) => {
    event.preventDefault();
    onSubmit();
  });
  return h("form.stack", { onsubmit, novalidate: true }, ...children);
}

/**
 * A text field; with `rows`, one of several lines.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 * @param {Props} props
 */
export function field(label, value, onInput, props = {}) {
  return h("label.field", {}, h("span.caption", {}, label), input(value, onInput, props));
}

/**
 * The box of a text field alone. It needs an `aria-label`.
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 * @param {Props} props
 */
export function input(value, onInput, props) {
  const oninput = action((event) => onInput(target(event).value));
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h(props.rows ? "textarea" : "input", { ...plain, ...props, value, oninput });
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {Props} props
 */
export function checkbox(label, checked, onChange, props = {}) {
  const onchange = action((event) => onChange(target(event).checked));
  const box = h("input", { type: "checkbox", checked, onchange, ...props });
  return h("label.checkbox", {}, box, h("span", {}, label));
}

/**
 * One of a few options, all on show.
 * @template {string | number} T
 * @param {string} legend
 * @param {[T, string][]} options Each value with its label.
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 * @param {Props} props
 */
export function choice(legend, options, value, onChange, props = {}) {
  const radios = options.map(([option, label]) => {
    const onchange = action(() => onChange(option));
    const radio = h("input", { type: "radio", name: legend, checked: option === value, onchange });
    return h("label", {}, radio, h("span", {}, label));
  });
  return h("fieldset.choice", props, h("legend.caption", {}, legend), h("div", {}, radios));
}

/**
 * One of many options.
 * @template {string | number} T
 * @param {string} label
 * @param {[T, string][]} options Each value with its label.
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 */
export function select(label, options, value, onChange) {
  const onchange = action((event) => {
    const chosen = options.find(([option]) => String(option) === target(event).value);
    if (chosen) onChange(chosen[0]);
  });
  const items = options.map(([option, text]) => h("option", { value: String(option) }, text));
  const list = h("select", { value: String(value), onchange, "aria-label": label }, items);
  return h("label.field", {}, h("span.caption", {}, label), list);
}

/**
 * Whole numbers as options.
 * @param {number} least
 * @param {number} most
 * @returns {[number, string][]}
 */
export function numbers(least, most) {
  return Array.from({ length: most - least + 1 }, (_, step) => [least + step, `${least + step}`]);
}
