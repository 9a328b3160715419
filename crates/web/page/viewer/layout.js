// Where the nodes go once some are folded, in either of two shapes:
//
//   wide, as the server drew it        narrow, for a phone
//        ┌─ a ─ (1, 0)                 Ann
//   Ann ─┤                              ├ a: (1, 0)
//        └─ b ─ (0, 1)                  └ b: (0, 1)

/** @import { Box, Part } from "./picture.js" */
/** @typedef {Map<Part, Box>} Places The parts on show, from the top down. */
/**
 * @typedef {object} Course
 * @property {string} line A path that stops short of the tip, for an arrowhead to finish.
 * @property {[number, number]} tip
 * @property {boolean} isDown
 * @property {[number, number]} label
 */

export const MARGIN = 12;
const ROW_GAP = 10;
const FAN = 32;
const INDENT = 28;
const TRUNK_INSET = 11;
const LABEL_ROW = 24;
const ARROW_ROOM = 6;

/**
 * @param {Part} root
 * @param {Set<number>} folded
 * @param {boolean} isNarrow
 * @returns {Places}
 */
export function place(root, folded, isNarrow) {
  /** @type {Places} */
  const places = new Map();
  for (let pending = [root], part; (part = pending.pop());) {
    places.set(part, { ...part.box });
    if (!folded.has(part.number)) pending.push(...[...part.children].reverse());
  }
  // The server draws a chain downwards, where folding only cuts off its end.
  const isChain = root.children.some((child) => child.box.x === root.box.x);
  if (isNarrow) stackRows(places);
  else if (!isChain) closeGaps(places);
  return places;
}

/** @param {Places} places */
function stackRows(places) {
  let bottom = MARGIN - LABEL_ROW;
  for (const [part, box] of places) {
    const above = part.parent && places.get(part.parent);
    box.x = above ? above.x + (continuesDown(part) ? 0 : INDENT) : MARGIN;
    box.y = bottom + LABEL_ROW + (above?.x === box.x ? ROW_GAP : 0) + box.height / 2;
    bottom = box.y + box.height / 2;
  }
}

/**
 * Whether it is the only way in which the game goes on, so that it needs no indent.
 * @param {Part} part
 */
function continuesDown(part) {
  const siblings = part.parent?.children ?? [];
  const goesOn = siblings.find((sibling) => sibling.children.length > 0) ?? siblings[0];
  return part === siblings.at(-1) && part === goesOn;
}

/** @param {Places} places */
function closeGaps(places) {
  const pitch = Math.max(...[...places.values()].map((box) => box.height)) + ROW_GAP;
  const ends = (/** @type {Part} */ { children }) =>
    [children[0], children[children.length - 1]].map((child) => places.get(child));
  let row = 0;
  for (const [part, box] of places) {
    if (!ends(part)[0]) box.y = MARGIN + pitch * (row++ + 0.5);
  }
  for (const [part, box] of [...places].reverse()) {
    const [first, last] = ends(part);
    if (first && last) box.y = (first.y + last.y) / 2;
  }
}

/**
 * @param {Box} from
 * @param {Box} to
 * @param {boolean} isNarrow
 * @returns {Course}
 */
export function course(from, to, isNarrow) {
  const [trunk, top] = [from.x + TRUNK_INSET, to.y - to.height / 2];
  const down = `M${trunk} ${from.y + from.height / 2}`;
  if (from.x === to.x) {
    const line = `${down}V${top - ARROW_ROOM}`;
    return { line, tip: [trunk, top], isDown: true, label: [trunk + 12, top - 12] };
  }
  const across = { isDown: false, tip: /** @type {[number, number]} */ ([to.x, to.y]) };
  const end = `H${to.x - ARROW_ROOM}`;
  if (isNarrow) return { ...across, line: `${down}V${to.y}${end}`, label: [to.x + 2, top - 5] };
  const right = from.x + from.width;
  const [bend, level] = [right + FAN / 2, right + FAN];
  const line = `M${right} ${from.y}C${bend} ${from.y} ${bend} ${to.y} ${level} ${to.y}${end}`;
  return { ...across, line, label: [level + 2, to.y - 7] };
}
