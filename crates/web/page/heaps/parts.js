// A task's rules and questions, as every heap screen shows them.

import { h } from "../core/dom.js";
import { notice } from "../ui/status.js";

/** @typedef {import("../core/replies.js").PracticeCheck} Check */

/** @param {string[]} rules */
export function ruleList(rules) {
  return h(
    "ul.rules",
    {},
    rules.map((rule) => h("li", {}, rule)),
  );
}

/**
 * @param {string} id
 * @param {string} text
 * @param {import("../core/dom.js").Child[]} below
 */
export function question(id, text, ...below) {
  return h(
    "div.question.ruled",
    {},
    h("span.number", {}, id),
    h("div", {}, h("p", {}, text), ...below),
  );
}

/**
 * Whether a given answer is right, and why.
 * @param {string} heading
 * @param {Check} check
 */
export function verdict(heading, { is_right, reasons }) {
  const paragraphs = reasons.map((reason) => h("p", {}, reason));
  return notice(is_right ? "success" : "warning", h("b", {}, heading), paragraphs);
}
