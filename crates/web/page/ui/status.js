// What the page has to say: notices, and the state of a line to the server.

import { isConnectionLost, probe } from "../core/connection.js";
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
  if (line.error?.code === "unreachable") return null;
  if (line instanceof Feed && line.hasStalled) {
    const cause = line.error?.message ?? t("The work was cancelled.", "Расчёт отменён.");
    return notice(
      "warning",
      h("p", {}, cause),
      button(t("Try again", "Повторить"), () => line.retry()),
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

/** One sign for the whole page, for as long as the server does not answer. */
export function connectionSign() {
  const text = t(
    "The server does not answer. Start “bestplay serve” again; your work is kept.",
    "Сервер не отвечает. Запустите «bestplay serve» снова: ваша работа сохранена.",
  );
  const retry = button(t("Try again", "Повторить"), probe);
  return isConnectionLost() && h("div.offline", {}, notice("warning", h("p", {}, text), retry));
}

/**
 * Results, which fade when they no longer answer what the screen asks.
 * @param {string | boolean | null} stale False while they are current. True while newer ones are
 *   awaited, or else words that tell the user how to get them.
 * @param {Child[]} children
 */
export function results(stale, ...children) {
  return h(
    "div.stack.results",
    { class: stale && (stale === true ? "stale awaited" : "stale") },
    typeof stale === "string" && notice("note", stale),
    h("div.stack", {}, ...children),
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
