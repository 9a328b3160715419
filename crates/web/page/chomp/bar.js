// The chocolate bar: a grid of buttons with the poison at the bottom left.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { focusSoon, redraw } from "../core/redraw.js";
import { isSame } from "../core/same.js";

/** @import { ChompGame } from "../core/replies.js" */
/** @typedef {[row: number, col: number]} Cell */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The cell under the pointer or the keyboard, whose bite is previewed. */
let aim = /** @type {Cell | null} */ (null);
/** The one cell that Tab stops at; the arrow keys reach the rest. */
let cursor = /** @type {Cell} */ ([1, 1]);

/** @param {number} bite The number of a bite, from 1. */
export function mark(bite) {
  return bite % 2 === 1 ? "X" : "O";
}

/** @param {Cell} cell */
export function cellInWords([row, col]) {
  return t(`row\u00a0${row}, column\u00a0${col}`, `ряд\u00a0${row}, столбец\u00a0${col}`);
}

/**
 * @param {ChompGame} position
 * @param {Cell[]} starred
 * @param {(cell: Cell) => unknown} onBite
 */
export function bar(position, starred, onBite) {
  const grid = position.eaten_by;
  /** @param {Cell} cell */
  const canBite = ([row, col]) => grid[row - 1]?.[col - 1] === null && row + col > 2;
  const previewed = aim && canBite(aim) ? aim : null;
  if (cursor[0] > grid.length || cursor[1] > grid[0].length) cursor = [1, 1];

  /**
   * @param {Cell} cell
   * @param {number | null} eatenBy
   */
  const square = (cell, eatenBy) => {
    const { look, sign, remark } = contents(cell, eatenBy, starred);
    const isDoomed = !eatenBy && previewed && cell[0] >= previewed[0] && cell[1] >= previewed[1];
    const isCorner = eatenBy && isSame(position.bites[eatenBy - 1], cell);
    const props = {
      id: cellId(cell),
      class: [look, isDoomed && "doomed", isCorner && "corner"].filter(Boolean).join(" "),
      "aria-label": cellInWords(cell) + remark,
      "aria-disabled": String(!canBite(cell)),
      tabindex: isSame(cell, cursor) ? 0 : -1,
      onclick: () => canBite(cell) && onBite(cell),
      onpointerenter: () => aimAt(cell),
      onpointerleave: () => aimAt(null),
      onfocus: () => aimAt((cursor = cell)),
      onblur: () => aimAt(null),
    };
    const shown = isDoomed && !sign ? mark(position.bites.length + 1) : sign;
    return h(
      "button.square",
      props,
      h("span", {}, shown),
      isCorner && h("sub", { class: eatenBy > 99 && "long" }, eatenBy),
    );
  };

  const rows = grid.map((cells, row) => {
    const squares = cells.map((eatenBy, col) => square([row + 1, col + 1], eatenBy));
    return h("div", {}, axis(row + 1), squares);
  });
  const columns = h(
    "div",
    {},
    axis(null),
    grid[0].map((_, col) => axis(col + 1)),
  );
  const label = t("Chocolate bar", "Плитка шоколада");
  return h("div.bar", { role: "group", "aria-label": label, onkeydown }, rows.reverse(), columns);
}

/**
 * @param {Cell} cell
 * @param {number | null} eatenBy
 * @param {Cell[]} starred
 */
function contents(cell, eatenBy, starred) {
  if (eatenBy) {
    const sign = mark(eatenBy);
    return { look: `eaten by-${sign}`, sign, remark: t(`, eaten by ${sign}`, `, съел ${sign}`) };
  }
  if (isSame(cell, [1, 1]))
    return { look: "poison", sign: "☠\ufe0e", remark: t(", poison", ", яд") };
  if (starred.some((star) => isSame(star, cell))) {
    return { look: "winning", sign: "★", remark: t(", wins", ", выигрывает") };
  }
  return { look: "", sign: "", remark: "" };
}

/** @param {number | null} index */
function axis(index) {
  return h("span.axis", { "aria-hidden": "true" }, index);
}

/** @param {Cell | null} cell */
function aimAt(cell) {
  aim = cell;
  redraw();
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  focusSoon(cellId([cursor[0] + step[0], cursor[1] + step[1]]));
}

/** @param {Cell} cell */
function cellId([row, col]) {
  return `r${row}c${col}`;
}
