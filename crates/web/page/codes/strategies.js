// What the page calls each strategy, and how it explains it.

import { language, t } from "../core/language.js";
import { Feed } from "../core/line.js";

/** @typedef {{ name: string, label: string, summary: string }} Style */

/** Every game lists the same strategies, but the rules that the user chose may be no game. */
const ANY_GAME = "bulls:4x10";

/** @type {Feed<import("../core/replies.js").GameDescription>} */
const feed = new Feed("codes");

/** @returns {Style[]} The engine's strategies, once it has named them, and the page's own. */
export function styles() {
  const described = feed.follow({ action: "describe", game: ANY_GAME })?.strategies;
  if (!described) return [];
  const builtIn = described.map(({ name, label, summary }) => ({
    name,
    label: label[language()],
    summary: summary[language()],
  }));
  const intelligent = {
    name: "intelligent",
    label: t("intelligently", "интеллектуально"),
    summary: t(
      "Plays the optimal strategy, or searches ahead where the game is too big to solve.",
      "Играет оптимально, а если игра слишком велика для точного решения — с перебором вперёд.",
    ),
  };
  return [...builtIn, intelligent];
}

/**
 * @param {string} name A strategy, perhaps with parameters, such as `smart:width=8`.
 * @returns {Style}
 */
export function style(name) {
  const known = styles().find((style) => style.name === name.split(":")[0]);
  return known ?? { name, label: "…", summary: "" };
}
