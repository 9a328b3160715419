// What the page has to say: notices, and the state of a line to the server.

import { h } from "../core/dom.js";
import { number, t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { button } from "./controls.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Line } from "../core/line.js" */

const SIGNS = { success: "✓", warning: "!", note: "i" };

/**
 * @param {keyof typeof SIGNS} kind
 * @param {Child[]} children
 */
export function notice(kind, ...children) {
  return h(
    "div.notice",
    { class: kind, role: kind === "warning" ? "alert" : "status", key: kind },
    h("span.sign", { "aria-hidden": "true" }, SIGNS[kind]),
    h("div", {}, ...children),
  );
}

/**
 * The line's error, or its progress once the work has turned out to be long.
 * @param {Line} line
 * @param {string} label What is being waited for.
 */
export function status(line, label = t("Working…", "Идёт расчёт…")) {
  if (line instanceof Feed && line.hasStalled) {
    const cause = line.error?.message ?? t("The work was cancelled.", "Расчёт отменён.");
    return notice(
      "warning",
      h("p", {}, cause),
      button(t("Try again", "Повторить"), () => line.reset()),
    );
  }
  if (line.error) return notice("warning", message(line.error.message));
  if (!line.progress) return null;
  const { done, total, best } = line.progress;
  const bar = total ? { key: "measured", max: total, value: done } : {};
  return h(
    "div.waiting",
    {},
    h(
      "div",
      {},
      h("p", { role: "status" }, label),
      h("progress", { "aria-label": label, ...bar }),
      best !== null &&
        h("p.hint", {}, t("Fewest guesses so far: ", "Лучшая сумма ходов пока: "), number(best)),
    ),
    button(t("Cancel", "Отмена"), () => line.cancel()),
  );
}

/**
 * A message from the server. Its indented lines quote a formula and point into it.
 * @param {string} text
 */
function message(text) {
  const [cause, ...quoted] = text.split("\n  ");
  const isPointer = quoted.at(-1)?.endsWith("^");
  return isPointer ? [h("p", {}, cause), h("pre", {}, quoted.join("\n"))] : text;
}
