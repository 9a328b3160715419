// Checks a position that came in a link.

/** @import { Cell } from "./bar.js" */

export const MAX_SIDE = 12;

/**
 * @param {Record<string, unknown>} data
 * @returns {data is { rows: number, cols: number, bites: Cell[] }}
 */
export function isPosition(data) {
  const { rows, cols, bites } = data;
  if (!isUpTo(rows, MAX_SIDE) || !isUpTo(cols, MAX_SIDE) || !Array.isArray(bites)) return false;
  return bites.every((bite, made) => {
    if (!Array.isArray(bite) || bite.length !== 2) return false;
    const [row, col] = bite;
    if (!isUpTo(row, rows) || !isUpTo(col, cols)) return false;
    const isEaten = bites.slice(0, made).some((old) => old[0] <= row && old[1] <= col);
    return !isEaten && row + col > 2;
  });
}

/**
 * @param {unknown} value
 * @param {number} most
 * @returns {value is number}
 */
function isUpTo(value, most) {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;
}
