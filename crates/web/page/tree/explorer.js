// A solved tree: a game on it, its drawing, and the backward induction step by step.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { stored } from "../core/store.js";
import { card, hint, sheet } from "../ui/layout.js";
import { drawing } from "../viewer/drawing.js";
import { induction } from "./induction.js";
import { mark } from "./marks.js";
import { game, walk } from "./play.js";

/** @import { TreeView } from "../core/replies.js" */

/** @param {string} name The name under which its state is stored. */
export function explorer(name) {
  const fresh = () => ({ picks: /** @type {number[]} */ ([]), steps: 0, isStepping: false });
  const [state, update] = stored(name, { side: 0, ...fresh() });

  /** @param {TreeView} tree */
  function parts(tree) {
    const play = { side: state.side < tree.players.length ? state.side : 0, picks: state.picks };
    const path = walk(tree, play);
    const steps = Math.min(state.steps, tree.steps.length);
    const pending = tree.steps.slice(steps).map((step) => step.node);
    const current = state.isStepping && steps > 0 ? tree.steps[steps - 1].node : path.at(-1);
    return {
      game: sheet(
        introduction(tree.introduction),
        game(tree, path, play, (changes) => update({ ...changes, isStepping: false })),
      ),
      picture: card(
        t("Backward induction", "Обратная индукция"),
        drawing(t("Game tree", "Дерево игры"), tree.svg, {
          key: `${path}/${steps}/${current}`,
          apply: (picture) => mark(picture, pending, path),
          current,
        }),
        induction(tree, steps, (shown) => update({ steps: shown, isStepping: true })),
        path.length > 1 &&
          hint(t("Your game is the dotted line.", "Ваша партия отмечена пунктиром.")),
      ),
    };
  }

  /** Starts the game and the induction again. The user keeps their role. */
  const reset = () => update(fresh());
  return { parts, reset };
}

/** @param {string[]} sentences The first may be the tree's title, which has no full stop. */
function introduction(sentences) {
  const hasTitle = !sentences[0].endsWith(".");
  return [
    hasTitle && h("h2", {}, sentences[0]),
    h("p", {}, sentences.slice(hasTitle ? 1 : 0).join(" ")),
  ];
}
