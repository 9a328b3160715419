// The choice of how the computer guesses.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { choice, select } from "../ui/controls.js";
import { card, disclosure, hint } from "../ui/layout.js";
import { style, styles } from "./strategies.js";

/** The three that are always on show; the rest are under "more". */
const MAIN_STYLES = ["in-order", "random", "intelligent"];

/**
 * @param {string} chosen
 * @param {(name: string) => void} choose
 */
export function styleCard(chosen, choose) {
  const title = t("Style of play", "Стиль игры");
  /** @type {(name: string) => [string, string]} */
  const option = (name) => [name, style(name).label];
  const all = styles().map(({ name }) => option(name));
  const { label, summary } = style(chosen);
  return card(
    title,
    choice(title, MAIN_STYLES.map(option), chosen, choose, { class: "untitled wide" }),
    hint(!MAIN_STYLES.includes(chosen) && h("b", {}, `${label}: `), summary),
    disclosure(t("More", "Ещё"), select(t("All strategies", "Все стратегии"), all, chosen, choose)),
  );
}
