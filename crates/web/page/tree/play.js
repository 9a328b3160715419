// A game on the tree. The computer makes the other players' equilibrium moves.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, choice, select } from "../ui/controls.js";
import { row, stack } from "../ui/layout.js";
import { notice } from "../ui/status.js";

/** @import { NodeView, TreeView } from "../core/replies.js" */
/** @typedef {{ side: number, picks: number[] }} Play The nodes that the user or chance chose. */

/**
 * The nodes from the root to where the game waits or has ended.
 * @param {TreeView} tree
 * @param {Play} play
 */
export function walk({ nodes }, { side, picks }) {
  const path = [0];
  for (let node = nodes[0]; ;) {
    const isComputers = node.player !== null && node.player !== side;
    const next =
      node.children.find((child) => picks.includes(child)) ?? (isComputers && node.choice);
    if (!next) return path;
    path.push(next);
    node = nodes[next];
  }
}

/**
 * @param {TreeView} tree
 * @param {number[]} path
 * @param {Play} play
 * @param {(changes: Partial<Play>) => void} update
 */
export function game(tree, path, { side, picks }, update) {
  const { nodes, players } = tree;
  const here = nodes[path[path.length - 1]];
  const pick = (/** @type {number} */ child) => update({ picks: [...picks, child] });
  const mover = (/** @type {NodeView} */ node) =>
    node.player === null ? t("Chance", "Случай") : players[node.player];
  const log = path
    .slice(1)
    .map((child, index) =>
      h("li", {}, h("b", {}, mover(nodes[path[index]])), `: ${nodes[child].action}`),
    );
  const moves =
    here.player === null
      ? button(t("Let chance decide", "Бросить жребий"), () => pick(draw(tree, here)), {
          class: "primary",
        })
      : here.children.map((child) =>
          button(nodes[child].action, () => pick(child), { class: "primary" }),
        );
  /** @type {[number, string][]} */
  const sides = players.map((name, index) => [index, name]);
  const oneOf = players.length > 3 ? select : choice;
  return stack(
    oneOf(t("You are", "Ваша роль"), sides, side, (chosen) => update({ side: chosen, picks: [] }), {
      class: "wide",
    }),
    log.length > 0 && h("ol.moves", {}, log),
    here.outcome === null
      ? h(
          "div.stack",
          {},
          h(
            "p.prompt",
            { "aria-live": "polite" },
            `${here.place}: ${here.player === null ? t("chance moves.", "ход случая.") : t("your move.", "ваш ход.")}`,
          ),
          row(moves),
        )
      : [
          h("p.prompt", {}, t("The game is over.", "Игра окончена.")),
          notice("note", here.outcome),
          whatIf(tree, nodes[path[path.length - 2]], side, pick),
        ],
    row(
      button(t("New game", "Новая игра"), () => update({ picks: [] }), { disabled: !picks.length }),
      button(t("Undo", "Отменить ход"), () => update({ picks: picks.slice(0, -1) }), {
        disabled: !picks.length,
      }),
    ),
  );
}

/**
 * The computer often ends the game at once, so the user may make it play on instead.
 * @param {TreeView} tree
 * @param {NodeView | undefined} last Where the last move was made.
 * @param {number} side
 * @param {(child: number) => void} pick
 */
function whatIf({ nodes, players }, last, side, pick) {
  if (!last || last.player === null || last.player === side) return null;
  const name = players[last.player];
  const buttons = last.children
    .filter((child) => nodes[child].outcome === null)
    .map((child) => {
      const { action } = nodes[child];
      return button(
        t(`What if ${name} chose “${action}”?`, `А если ${name} выберет «${action}»?`),
        () => pick(child),
      );
    });
  return buttons.length > 0 && row(buttons);
}

/**
 * One of a chance node's children, each as often as its probability says.
 * @param {TreeView} tree
 * @param {NodeView} node
 */
function draw({ nodes }, { children }) {
  let left = Math.random();
  const drawn = children.find((child) => {
    const [numerator, denominator = 1] = String(nodes[child].probability).split("/").map(Number);
    left -= numerator / denominator;
    return left < 0;
  });
  return drawn ?? children[0];
}
