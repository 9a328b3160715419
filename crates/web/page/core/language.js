// English and Russian. Both wordings of a phrase sit together where it is used, so neither
// can be missing.

import { stored } from "./store.js";

/** @typedef {"en" | "ru"} Language */

const [choice, update] = stored(
  "language",
  { language: /** @type {Language | null} */ (null) },
  "localStorage",
);

/** @returns {Language} */
export function language() {
  const known = navigator.languages.find((tag) => /^(en|ru)\b/.test(tag));
  return choice.language ?? (known?.startsWith("ru") ? "ru" : "en");
}

/** @param {Language} chosen */
export function setLanguage(chosen) {
  update({ language: chosen });
}

/**
 * @template T
 * @param {T} english
 * @param {T} russian
 */
export function t(english, russian) {
  return language() === "ru" ? russian : english;
}

/**
 * @param {number} value
 * @param {number} decimals
 */
export function number(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(language(), { ...digits, useGrouping: value >= 10_000 });
}

/**
 * A whole number with its noun.
 * @param {number} value
 * @param {[string, string]} english The forms for 1 and 2.
 * @param {[string, string, string]} russian The forms for 1, 2 and 5.
 */
export function count(value, english, russian) {
  const forms = t(english, /** @type {string[]} */ (russian));
  const form = ["one", "few"].indexOf(new Intl.PluralRules(language()).select(value));
  return `${number(value)} ${forms.at(form)}`;
}
