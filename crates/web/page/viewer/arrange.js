// Moves the parts of a picture to their places, and gives its inner nodes a sign to fold them.

import { t } from "../core/language.js";
import { MARGIN, course, place } from "./layout.js";
import { all, set, shape } from "./picture.js";

/** @import { Course } from "./layout.js" */
/** @import { Part, Picture } from "./picture.js" */

const LEGEND_ROW = 22;
const SIGN_RADIUS = 8;

/**
 * @param {Picture} picture
 * @param {Set<number>} folded
 * @param {boolean} isNarrow
 */
export function arrange({ svg, parts }, folded, isNarrow) {
  const places = place(parts[0], folded, isNarrow);
  let bottom = 0;
  for (const part of parts) {
    const box = places.get(part);
    if (!box) {
      part.node.remove();
      part.branch?.remove();
      continue;
    }
    set(part.node, { transform: `translate(${box.x - part.box.x} ${box.y - part.box.y})` });
    const above = part.parent && places.get(part.parent);
    if (above && part.branch) route(part.branch, course(above, box, isNarrow));
    if (part.children.length > 0) addFoldSign(part, folded.has(part.number));
    bottom = Math.max(bottom, box.y + box.height / 2);
  }
  all(svg, ".legend").forEach((legend, row) => {
    const y = Number(legend.querySelector("text")?.getAttribute("y"));
    set(legend, { transform: `translate(0 ${bottom + MARGIN + LEGEND_ROW * (row + 0.7) - y})` });
  });
  svg.setAttribute("role", "group");
}

/**
 * Crops a picture that is on show to what it holds.
 * @param {SVGSVGElement} svg
 */
export function crop(svg) {
  const drawn = svg.getBBox();
  const width = Math.ceil(drawn.x + drawn.width + MARGIN / 2);
  const height = Math.ceil(drawn.y + drawn.height + MARGIN);
  set(svg, { width, height, viewBox: `0 0 ${width} ${height}` });
  return { width, height };
}

/**
 * @param {Element} branch
 * @param {Course} course
 */
function route(branch, { line, tip, isDown, label: [x, y] }) {
  const arrow = branch.querySelector(".arrow");
  const half = branch.classList.contains("played") ? 7 : 5;
  const head = isDown ? `l-${half} -11h${2 * half}z` : `l-11 -${half}v${2 * half}z`;
  set(arrow, { d: `M${tip}${head}` });
  for (const path of all(branch, "path:not(.arrow)")) {
    set(path, { d: arrow ? line : `${line}L${tip}` });
  }
  set(branch.querySelector("text"), { x, y });
}

/**
 * @param {Part} part
 * @param {boolean} isFolded
 */
function addFoldSign({ node, box, number }, isFolded) {
  const [x, y] = [box.x + box.width - 2, box.y + box.height / 2 - 3];
  const name = node.querySelector(".label")?.firstChild?.textContent;
  set(node, {
    role: "button",
    tabindex: number === 0 ? 0 : -1,
    "aria-expanded": String(!isFolded),
    "aria-label": t(`Branches from ${name}`, `Ветви из вершины ${name}`),
  });
  const strokes = `M${x - 4} ${y}h8${isFolded ? `M${x} ${y - 4}v8` : ""}`;
  node.append(
    shape(
      "g",
      { class: isFolded ? "fold" : "fold open", stroke: "currentColor" },
      shape("circle", { cx: x, cy: y, r: SIGN_RADIUS, fill: "white" }),
      shape("path", { d: strokes, "stroke-width": 1.5 }),
    ),
  );
}
