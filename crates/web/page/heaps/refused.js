// A refused statement beside the form, with each unread sentence marked and asked about.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { isSame } from "../core/same.js";
import { choice } from "../ui/controls.js";
import { card, hint } from "../ui/layout.js";
import { notice, status } from "../ui/status.js";
import { type, typed } from "./typed.js";

/** @import { Completion } from "../core/replies.js" */
/** @import { Refused } from "./typed.js" */

/** @type {Feed<Completion>} The reasons come anew in each language. */
const feed = new Feed("heap");

/** Why the form may not be solved yet, if it may not. */
export function obstacle() {
  const { mode, form, refused } = typed;
  if (mode !== "form" || !refused) return null;
  const open = refused.fates.flatMap((fate, index) => (fate ? [] : [index + 1])).join(", ");
  if (open) {
    return t(
      `First say what became of each marked sentence. Still open: ${open}.`,
      `Сначала отметьте, что сделано с каждым выделенным предложением. Без отметки: ${open}.`,
    );
  }
  if (!refused.fates.includes("entered") || !isSame(form, refused.understood)) return null;
  return t(
    "A sentence is marked as entered, but the form has not been changed. Enter its rule, or mark that it changes nothing.",
    "Предложение отмечено как внесённое, но форма не менялась. Внесите его правило или отметьте, что оно ничего не меняет.",
  );
}

/**
 * @param {Refused} refused
 * @param {string | null} complaint
 */
export function refusedStatement(refused, complaint) {
  const reply = feed.follow({ action: "form", task: { text: refused.text } });
  const found = feed.isStale ? null : reply;
  const doubts = found?.passages.flatMap(({ doubt }) => doubt ?? []) ?? [];
  const title = t("The statement was only partly understood", "Условие понято не полностью");
  return h(
    "div.refused",
    { id: "refused" },
    card(
      title,
      hint(
        t(
          "The form holds what was understood. Add what is missing, then press “Solve”.",
          "Всё, что удалось понять, уже в форме. Добавьте недостающее и нажмите «Решить».",
        ),
      ),
      status(feed),
      h("p.pasted", { lang: "ru", tabindex: 0 }, found ? marked(found, refused) : refused.text),
      found?.missing.map((cause) => notice("note", sentence(cause))),
      complaint && notice("warning", complaint),
      refused.sentences.map((_, index) => question(refused, index, doubts[index])),
    ),
  );
}

/**
 * @param {Completion} found
 * @param {Refused} refused
 */
function marked({ passages }, { fates }) {
  let count = 0;
  return passages.map(({ text, doubt }) =>
    doubt ? h("mark", { class: fates[count], "data-number": ++count }, text) : text,
  );
}

/**
 * @param {Refused} refused
 * @param {number} index
 * @param {string | undefined} doubt
 */
function question(refused, index, doubt) {
  /** @type {[Refused["fates"][number], string][]} */
  const fates = [
    ["entered", t("I entered it in the form", "Внесено в форму")],
    ["dismissed", t("It changes nothing", "Ничего не меняет")],
  ];
  const decide = (/** @type {Refused["fates"][number]} */ fate) => {
    const changed = refused.fates.map((old, other) => (other === index ? fate : old));
    type({ refused: { ...refused, fates: changed } });
  };
  const legend = t(`Sentence ${index + 1}`, `Предложение ${index + 1}`);
  return h(
    "div.question.ruled",
    {},
    h("span.number", {}, index + 1),
    h(
      "div",
      {},
      h("p", { lang: "ru" }, `«${refused.sentences[index]}»`),
      doubt && hint(sentence(doubt)),
      choice(legend, fates, refused.fates[index], decide, { class: "wide untitled" }),
    ),
  );
}

/**
 * A clause from the service as a sentence.
 * @param {string} clause
 */
export function sentence(clause) {
  return `${clause[0].toUpperCase()}${clause.slice(1)}.`;
}
