// A solved tree: its drawing, a game on it, and the backward induction step by step.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stored } from "../core/store.js";
import { drawing } from "../ui/drawing.js";
import { hint, sheet, stack } from "../ui/layout.js";
import { induction } from "./induction.js";
import { mark } from "./marks.js";
import { playCard, walk } from "./play.js";

/**
 * @typedef {object} TreeNode
 * @property {string} place
 * @property {string} action The move that leads here.
 * @property {string | null} probability
 * @property {number | null} player
 * @property {number[]} children
 * @property {number | null} choice
 * @property {string | null} outcome
 */
/**
 * @typedef {object} Tree
 * @property {string[]} players
 * @property {string[]} introduction
 * @property {TreeNode[]} nodes
 * @property {{ node: number, text: string }[]} steps
 * @property {string[]} conclusion
 * @property {string[]} paradox
 * @property {string} svg
 */

/** @param {string} name The name under which its state is stored. */
export function explorer(name) {
  const fresh = () => ({ side: 0, picks: /** @type {number[]} */ ([]), steps: 0 });
  const [state, update] = stored(name, fresh());

  /** @param {Tree} tree */
  function parts(tree) {
    const path = walk(tree, state);
    const steps = Math.min(state.steps, tree.steps.length);
    const marking = {
      key: `${path}/${steps}`,
      apply: (/** @type {Element} */ picture) => mark(picture, tree, path, steps),
    };
    return {
      picture: sheet(
        h("p", {}, tree.introduction.join(" ")),
        drawing(t("Game tree", "Дерево игры"), tree.svg, marking),
        path.length > 1 &&
          hint(t("Your game is the dotted line.", "Ваша партия отмечена пунктиром.")),
      ),
      controls: stack(
        playCard(tree, path, state, update),
        induction(tree, steps, (shown) => update({ steps: shown })),
      ),
    };
  }

  return { parts, reset: () => update(fresh()) };
}
