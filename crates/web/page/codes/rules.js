// The rules of the next game, which all the tabs share.

import { count, t } from "../core/language.js";
import { Feed } from "../core/line.js";
import { stored } from "../core/store.js";
import { checkbox, numbers, select } from "../ui/controls.js";
import { card, hint, row } from "../ui/layout.js";
import { results, status } from "../ui/status.js";

/** @typedef {{ length: number, symbols: number, repeats: boolean, leadingZero: boolean }} Rules */

const ALPHABET = "0123456789abcdef";
const MAX_LENGTH = 6;

const [next, update] = stored(
  "codes.rules",
  /** @type {Rules} */ ({ length: 4, symbols: 10, repeats: false, leadingZero: true }),
);

/** @type {Feed<import("../core/replies.js").GameDescription>} */
const description = new Feed("codes");

/** @returns {Rules} */
export function nextRules() {
  return { ...next };
}

/** @param {Rules} rules */
export function gameName({ length, symbols, repeats, leadingZero }) {
  const kind = repeats ? "mastermind" : "bulls";
  return `${kind}:${length}x${symbols}${leadingZero ? "" : ":no-leading-zero"}`;
}

/** The number of secrets and the strategies under the next game's rules. */
export function describeNext() {
  return description.follow({ action: "describe", game: gameName(next) });
}

/** @param {Rules} rules */
export function rulesInWords({ length, symbols, repeats, leadingZero }) {
  const size =
    symbols <= 10
      ? count(length, ["digit", "digits"], ["цифра", "цифры", "цифр"])
      : count(length, ["symbol", "symbols"], ["знак", "знака", "знаков"]);
  return [
    `${size} ${t("from 0 to", "от 0 до")} ${ALPHABET[symbols - 1]}`,
    repeats ? t("repeats allowed", "повторы разрешены") : t("no repeats", "без повторов"),
    ...(leadingZero ? [] : [t("no leading zero", "без нуля в начале")]),
  ].join(", ");
}

/**
 * The attributes of a field that takes a code.
 * @param {Rules} rules
 */
export function codeField(rules) {
  const inputmode = rules.symbols <= 10 ? "numeric" : "text";
  return { class: "code-field", placeholder: t("number", "число"), inputmode };
}

/** @param {Rules | null} inPlay The rules of a game under way, which keeps them. */
export function rulesCard(inPlay) {
  const secrets = describeNext()?.secrets;
  /** @type {[number, string][]} */
  const alphabets = numbers(2, ALPHABET.length).map(([size]) => [
    size,
    `0–${ALPHABET[size - 1]} (${size})`,
  ]);
  return card(
    t("Rules", "Правила"),
    row(
      select(t("Length", "Длина"), numbers(1, MAX_LENGTH), next.length, (length) =>
        update({ length }),
      ),
      select(t("Alphabet", "Алфавит"), alphabets, next.symbols, (symbols) => update({ symbols })),
    ),
    row(
      checkbox(t("Symbols may repeat", "Разрешить повторы"), next.repeats, (repeats) =>
        update({ repeats }),
      ),
      checkbox(t("May begin with 0", "Можно начинать с нуля"), next.leadingZero, (leadingZero) =>
        update({ leadingZero }),
      ),
    ),
    status(description),
    secrets !== undefined &&
      results(
        description.isStale,
        hint(
          count(
            secrets,
            ["possible secret", "possible secrets"],
            ["возможное число", "возможных числа", "возможных чисел"],
          ),
          ". ",
          inPlay &&
            gameName(inPlay) !== gameName(next) &&
            t("These rules apply from the next game.", "Эти правила вступят в силу в новой игре."),
        ),
      ),
  );
}
