// A task's rules and questions, as every heap screen shows them.

import { h } from "../core/dom.js";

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
