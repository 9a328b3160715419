// Codes, answers and the log of turns, as both games show them.

import { h } from "../core/dom.js";
import { count, number, t } from "../core/language.js";
import { card, hint, table } from "../ui/layout.js";

/** @import { LoggedTurn, Score } from "../core/replies.js" */
/** @typedef {Omit<LoggedTurn, "candidates">} Turn */

/**
 * A code with each symbol in a square of its own.
 * @param {string} code
 * @param {string[]} marks A class for each square.
 */
export function tiles(code, marks = []) {
  const squares = [...code].map((symbol, place) => h("span", { class: marks[place] }, symbol));
  return h("span.tiles", { role: "img", "aria-label": [...code].join(" ") }, squares);
}

/** @param {Score} answer */
export function answerInWords({ bulls, cows }) {
  const bullsText = count(bulls, ["bull", "bulls"], ["бык", "быка", "быков"]);
  return `${bullsText}, ${count(cows, ["cow", "cows"], ["корова", "коровы", "коров"])}`;
}

/** @param {number} guesses */
export function inGuesses(guesses) {
  return t("in ", "за ") + count(guesses, ["guess", "guesses"], ["ход", "хода", "ходов"]);
}

/**
 * Turns as the server reads them.
 * @param {Turn[]} turns
 */
export function written(turns) {
  return turns.map(({ guess, bulls, cows }) => `${guess}=${bulls}b${cows}c`);
}

/** @param {LoggedTurn[]} log */
export function logCard(log) {
  const title = t("Game log", "Ход игры");
  const headings = [
    t("#", "№"),
    t("Guess", "Число"),
    t("Bulls", "Быки"),
    t("Cows", "Коровы"),
    t("Left", "Осталось"),
  ];
  const rows = log.map((entry, index) => [
    index + 1,
    h("code", {}, entry.guess),
    pegs(entry.bulls, "bull"),
    pegs(entry.cows, "cow"),
    number(entry.candidates),
  ]);
  return card(
    title,
    rows.length > 0 && table(title, headings, rows),
    hint(
      t(
        "Each turn is listed here, with how many numbers still fit all the answers.",
        "После каждого хода здесь видно, сколько чисел ещё подходит под все ответы.",
      ),
    ),
  );
}

/**
 * @param {number} amount
 * @param {"bull" | "cow"} kind
 */
function pegs(amount, kind) {
  return h(
    "span.pegs",
    {},
    amount,
    Array.from({ length: amount }, () => h("i", { class: kind })),
  );
}
